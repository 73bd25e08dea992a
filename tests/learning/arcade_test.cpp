#include "tests/support/suite.h"
#include "tests/support/teacher.h"

#include <set>

namespace understudy {
namespace {

/// Their `state` entries.
std::vector<Json> statesOf(Teacher& player, const std::string& kind) {
    std::vector<Json> found;
    std::ranges::copy_if(player.send("state")["objects"], std::back_inserter(found),
                         [&](const Json& object) { return object["kind"] == kind; });
    return found;
}

Spot pairOf(Teacher& player, const std::string& kind, const char* field) {
    const Json pair = statesOf(player, kind).at(0)[field];
    return {pair[0].get<double>(), pair[1].get<double>()};
}

} // namespace

/// The starters off the grid play as the gallery says that they do.
class ArcadeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theEndsOfTheBreakoutPaddleSendTheBallSideways() {
        Teacher player(taughtStarter("smooth-breakout"));
        const auto headingWithPointerAt = [&](double x) {
            player.send("restart");
            player.play(20);
            player.send("pointer", {{"at", {x, 10}}});
            player.play(75);
            return pairOf(player, "ball", "heading");
        };
        QVERIFY(headingWithPointerAt(14.5).x > 0.5);
        QVERIFY(headingWithPointerAt(18).x < -0.5);
        QVERIFY(headingWithPointerAt(16.3).y < -0.99);
    }

    void thePongBallIsFasterAfterAHit() {
        Teacher player(taughtStarter("smooth-pong"));
        player.press("Down");
        player.play(14);
        player.release("Down");
        const Spot served = pairOf(player, "ball", "velocity");
        player.play(95);
        const Spot hit = pairOf(player, "ball", "velocity");
        QVERIFY(hit.x < 0);
        QCOMPARE(qRound(100 * std::hypot(hit.x, hit.y) / std::hypot(served.x, served.y)), 110);
    }

    void aBigRockSplitsInTwoThatFlyApart() {
        Teacher player(taughtStarter("asteroids"));
        Rows rows(20, std::string(21, ' '));
        rows[5][9] = '1';
        rows[16][10] = 'A';
        player.board(rows);
        player.tap("Space", 40);
        QVERIFY(statesOf(player, "big rock").empty());
        const std::vector<Json> halves = statesOf(player, "small rock");
        QCOMPARE(halves.size(), 2U);
        QVERIFY(halves[0]["heading"][0].get<double>() * halves[1]["heading"][0].get<double>() < -0.5);
    }

    void onlyTheSaucerShootsAndItHitsARocketThatSitsStill() {
        Teacher player(taughtStarter("asteroids"));
        player.play(125);
        QCOMPARE(statesOf(player, "plasma").size(), 1U);
        player.play(145);
        QCOMPARE(player.count("lives"), 2);
    }

    void chancePlacesTheGapsAndEachHasItsCoin() {
        Teacher player(taughtStarter("flappy"));
        std::set<std::string> courses;
        for (int seed = 1; seed <= 3; ++seed) {
            player.send("restart", {{"seed", seed}});
            player.play(10);
            const std::vector<Json> coins = statesOf(player, "coin");
            QCOMPARE(coins.size(), 11U);
            std::string rows;
            for (const Json& coin : coins)
                rows += coin["y"].dump() + " ";
            QVERIFY(courses.insert(rows).second);
        }
    }
};

UNDERSTUDY_SUITE(ArcadeTest)

} // namespace understudy

#include "arcade_test.moc"
