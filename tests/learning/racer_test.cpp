#include "tests/support/suite.h"
#include "tests/support/teacher.h"

#include <set>

namespace understudy {

class RacerTest : public QObject {
    Q_OBJECT

    Game taught_;

private Q_SLOTS:
    void initTestCase() { taught_ = taughtStarter("racer"); }

    void everyLevelStartsHighAndEndsLow() {
        QVERIFY(taught_.levels.size() >= 30);
        std::set<std::string> pictures;
        Teacher maker(taught_);
        for (std::size_t number = 1; number <= taught_.levels.size(); ++number) {
            maker.send("level", {{"number", number}});
            const World& world = maker.session().world();
            QVERIFY(world.area().size == Size({20, 30}));
            QVERIFY(maker.object("parked car").cell().y <= 3);
            const std::vector<Thing> exits = world.thingsOf(taught_.kindNamed("exit").value_or(KindId{}));
            QVERIFY(exits.size() == 2 || exits.size() == 3);
            QVERIFY(exits.front().cell().y >= 15);
            QVERIFY(exits.back().cell() - exits.front().cell() ==
                    Cell({static_cast<int>(exits.size()) - 1, 0}));
            QVERIFY(pictures.insert(maker.picture()).second);
        }
    }

    void withNoLineTheCarComesToRestAndLoses() {
        Teacher player(taught_);
        for (std::size_t number = 1; number <= taught_.levels.size(); ++number) {
            player.send("level", {{"number", number}});
            player.press("Space");
            QCOMPARE(player.send("play", {{"ticks", 600}})["outcome"], "lost");
        }
    }

    void aCarThatIsHookedOnTheEndOfALineDoesNotRockForEver() {
        Teacher player(taught_);
        for (const double x : {2.8, 3.0, 3.2, 3.4})
            for (const double y : {5.2, 6.4}) {
                player.send("restart");
                player.send("stroke", {{"path", {{x, y}, {15.5, 19.7}}}});
                player.send("play", {{"ticks", 2}});
                player.press("Space");
                QVERIFY(player.send("play", {{"ticks", 900}})["outcome"] != "playing");
            }
    }

    void theRecordingWinsEveryLevel() {
        Teacher player(taught_);
        std::set<std::optional<std::size_t>> won;
        for (const QByteArray& line :
             QByteArray::fromStdString(projectFile("boards/racer.win")).trimmed().split('\n'))
            if (player.attempt(line.toStdString())["outcome"] == "won")
                won.insert(player.session().level());
        QCOMPARE(won.size(), taught_.levels.size());
    }
};

UNDERSTUDY_SUITE(RacerTest)

} // namespace understudy

#include "racer_test.moc"
