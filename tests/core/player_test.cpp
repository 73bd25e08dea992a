#include "core/player/player.h"
#include "tests/core/table.h"
#include "tests/support/suite.h"

namespace understudy {
namespace {

using namespace std::chrono_literals;

Game twoRaces() {
    return toyGame({},
                   ruleList({startsGoing("ball", "right"),
                             when("touch", "ball", "dot", R"({"do": "win", "winner": {"kind": "ball"}})"),
                             when("touch", "ball", "pit", R"({"do": "lose"})")}),
                   R"({"levels": [{"rows": ["o ."]}, {"rows": ["o _"]}]})");
}

void playASecond(Player& player) {
    for (int frame = 0; frame < 50; ++frame)
        player.advance(20ms);
}

} // namespace

class PlayerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void thePaceIsTheSameOnAnyDisplay() {
        for (const int hertz : {30, 60, 75, 144}) {
            Pacer pacer;
            int ticks = 0;
            for (int frame = 0; frame < 10 * hertz; ++frame)
                ticks += pacer.advance(std::chrono::microseconds((1'000'000 / hertz) + 1));
            QCOMPARE(ticks, 600);
        }
    }

    void aStallIsNotRushedThrough() { QCOMPARE(Pacer().advance(5s), 6); }

    void winningLeadsToTheNextLevelAndLosingTriesItAgain() {
        Player player(twoRaces());
        playASecond(player);
        QCOMPARE(player.screen(), Player::Screen::Ready);
        player.proceed();
        playASecond(player);
        QCOMPARE(player.screen(), Player::Screen::LevelWon);
        QCOMPARE(player.frame().verdict.text(), "The ball wins!");
        player.proceed();
        playASecond(player);
        QCOMPARE(player.screen(), Player::Screen::Lost);
        player.proceed();
        QCOMPARE(player.level(), 1U);
        QCOMPARE(player.world().tick, 0);
    }

    void thePictureGlidesBetweenCells() {
        Table table({"o  "}, ruleList({startsGoing("ball", "right")}));
        table.play(5);
        QCOMPARE(frameOf(table.world, table.rules, 0.0).sprites.at(0).at.x, 0.4);
        QCOMPARE(frameOf(table.world, table.rules, 1.0).sprites.at(0).at.x, 0.5);
        QCOMPARE(frameOf(table.world, table.rules, std::nullopt).sprites.at(0).at.x, 1.0);
    }

    void aRestingPlayerIsDrawnOverWhatMovesBeneathIt() {
        Table table({"~@"}, ruleList({startsGoing("water", "right"), onKey("Up", "hero", "step", "up")}));
        table.play(1);
        QCOMPARE(frameOf(table.world, table.rules, 0.0).sprites.back().id, table.the("hero").id);
    }

    void theHighestScoreIsNamed() {
        Table table(
            {"o."},
            ruleList(
                {startsGoing("ball", "right"),
                 when(
                     "touch", "ball", "dot",
                     R"({"do": "add", "counter": "Ann", "by": 1}, {"do": "add", "counter": "Bo", "by": 2}, {"do": "win", "winner": "highest-score"})")}),
            R"({"counters": {"Ann": 0, "Bo": 0, "balls": 7}})");
        table.play(1);
        const Frame frame = frameOf(table.world, table.rules, 0.0);
        QCOMPARE(frame.verdict.text(), "Bo wins!");
        QVERIFY(frame.tallies == (std::vector<Tally>{{"Ann", 1}, {"Bo", 2}, {"balls", 7}}));
    }
};

UNDERSTUDY_SUITE(PlayerTest)

} // namespace understudy

#include "player_test.moc"
