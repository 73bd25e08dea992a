#include "learning/playtest/goals/airways.h"
#include "learning/playtest/scout/scout.h"
#include "tests/playtest/action/bout.h"
#include "tests/support/suite.h"

namespace understudy::bots {
namespace {

/// The hero walks, jumps a little over two cells high, and must reach the dot.
Game jumpingGame(const Rows& rows, const std::string& more = when("start", "wall", "", "")) {
    using namespace spelled;
    return toyGame(
        rows,
        ruleList({sideKeys("steer"), keyMakes("Space", "hero", "jump", R"("height": 2.5, "from": "ground")"),
                  fallingLoses("hero"), when("touch", "hero", "dot", win()), more}),
        R"({"hero": {"motion": "physical", "size": [0.9, 0.9]}, "red": {"oneWay": true},)"
        R"("ghost": {"motion": "physical", "speed": 2}, "paddle": {"motion": "free", "speed": 3}})");
}

Game towerGame() {
    return jumpingGame({"                    ", "                    ", "        rrrrrrrr#   ",
                        "                #   ", "    rr          #   ", "                #   ",
                        "rr              #   ", "             @  #  .", "####################"});
}

} // namespace

class ScoutTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void itJumpsPitsAndWalkers() {
        Bout bout(scout,
                  jumpingGame({"", "", "", "", "@          g        g     .", "#####   ########   ########"},
                              startsGoing("ghost", "left") + "," +
                                  when("touch", "hero", "ghost", spelled::lose())));
        QVERIFY(bout.isWonWithin(10'000));
    }

    void itGoesTheWrongWayToClimb() {
        Bout bout(scout, towerGame());
        QVERIFY(bout.isWonWithin(10'000));
    }

    void itWaitsForAFerry() {
        const std::string shuttles =
            moverDoes("loop", R"("curve": {"shape": "corners", "legs": [[-12, 0], [12, 0]]})");
        Bout bout(scout, jumpingGame({"", "", "", "", "@                    .", "###             ===###"},
                                     when("start", "paddle", "", shuttles)));
        QVERIFY(bout.isWonWithin(30'000));
    }

    void itFetchesAKeyThroughNarrowPassages() {
        using namespace spelled;
        const std::string unlocking = uponIf(R"({"trigger": "blocked", "subject": "hero", "other": "brick"})",
                                             R"({"counter": "keys", "atLeast": 1})", removal("other"));
        Bout bout(
            scout,
            toyGame({"############", "#o#    @ b.#", "# # ########", "#   ########", "############"},
                    ruleList({arrowKeys("steer"), unlocking, when("touch", "hero", "dot", win()),
                              when("touch", "hero", "ball", removal("other") + "," + adding("keys", 1))}),
                    R"({"hero": {"motion": "free", "speed": 16}, "counters": {"keys": 0}})"));
        QVERIFY(bout.isWonWithin(100'000));
    }

    void whereItCannotWinItsBestGoesAsFarAsItCan() {
        Bout bout(scout, jumpingGame({"            # ", "            # ", "            # ", "@           #.",
                                      "##############"}));
        QVERIFY(!bout.isWonWithin(1000));
        QVERIFY(!bout.conclusion);
        const World end = played(bout.challenge.start(), bout.challenge.rules(), bout.solver->best());
        QCOMPARE(bout.challenge.repertoire().playerIn(end)->cell().x, 11);
    }

    void theFootOfAWallTooHighToJumpIsFarFromItsOtherSide() {
        const Game game = towerGame();
        const Challenge challenge(Rulebook(game), game.levels.front());
        Airways airways(challenge.start(), challenge.rules(), *game.kindNamed("hero"),
                        challenge.start().thingsOf(*game.kindNamed("dot")));
        QVERIFY(!airways.movesFrom({15, 7}));
        while (!airways.prepare()) {
        }
        QCOMPARE(airways.movesFrom({17, 7}).value(), 2);
        QVERIFY(airways.movesFrom({15, 7}) > airways.movesFrom({8, 1}));
        QVERIFY(airways.wayFrom({15, 7}, 100).back() == Cell(19, 7));
    }
};

UNDERSTUDY_SUITE(ScoutTest)

} // namespace understudy::bots

#include "scout_test.moc"
