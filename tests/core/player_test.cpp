#include "core/player/billing.h"
#include "core/player/player.h"
#include "tests/core/table.h"
#include "tests/support/quests.h"
#include "tests/support/suite.h"

namespace understudy {
namespace {

using namespace std::chrono_literals;

void walkRight(Player& player) {
    player.input({Key::Right});
    for (int frame = 0; frame < 50; ++frame)
        player.advance(40ms);
}

/// Leaves the screen that it is on, and plays the level that follows.
void goOn(Player& player) {
    player.proceed();
    walkRight(player);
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

    void theTitleLeadsToEachLevelInTurnAndThenToTheEnding() {
        Player player(quest({"@.o", "@..o"}));
        walkRight(player);
        QCOMPARE(player.screen(), Player::Screen::Title);
        QVERIFY(player.frame().tallies.empty());
        player.input({Key::Space});
        QCOMPARE(player.screen(), Player::Screen::Ready);
        walkRight(player);
        QCOMPARE(player.screen(), Player::Screen::LevelWon);
        goOn(player);
        QCOMPARE(player.screen(), Player::Screen::GameWon);
        QCOMPARE(player.score(), 30);
        player.proceed();
        QCOMPARE(player.level(), 0U);
        QCOMPARE(player.score(), 0);
    }

    void aWonGameGoesOnWithLevelsThatAreHandedOver() {
        const Game more = quest({"@..o", "@gg"});
        Player player(quest({"@.o"}));
        goOn(player);
        player.goEndless();
        QCOMPARE(player.screen(), Player::Screen::Waiting);
        player.handOver(more.levels[0], 1);
        QVERIFY(player.wantsLevel());
        player.handOver(more.levels[1], 1);
        QVERIFY(!player.wantsLevel());
        walkRight(player);
        QCOMPARE(player.screen(), Player::Screen::LevelWon);
        QCOMPARE(player.score(), 30);
        goOn(player);
        QCOMPARE(player.screen(), Player::Screen::GameOver);
        player.proceed();
        QCOMPARE(player.screen(), Player::Screen::Waiting);
        QCOMPARE(player.endlessLevels(), 0U);
    }

    void aCounterThatDoesNotCarryStartsAgain() {
        Game game = quest({"@.go", "@o"});
        game.counters.front().carries = false;
        Player player(game);
        goOn(player);
        player.proceed();
        QVERIFY(player.frame().tallies == (std::vector<Tally>{{"score", 0}, {"lives", 1}}));
    }

    void aLostLevelIsTriedAgainFromWhatItBeganWith() {
        Player player(quest({"@.go", "@._"}));
        goOn(player);
        goOn(player);
        QCOMPARE(player.screen(), Player::Screen::Lost);
        player.proceed();
        QCOMPARE(player.level(), 1U);
        QVERIFY(player.frame().tallies == (std::vector<Tally>{{"score", 10}, {"lives", 1}}));
    }

    void runningOutOfCarriedLivesEndsTheWholeGame() {
        Player player(quest({"@.go", "@go"}));
        goOn(player);
        goOn(player);
        QCOMPARE(player.screen(), Player::Screen::GameOver);
        player.restart();
        QCOMPARE(player.level(), 0U);
        QVERIFY(player.frame().tallies == (std::vector<Tally>{{"score", 0}, {"lives", 2}}));
    }

    void aWinnerKeepsAtLeastOneLife() {
        const Game game = quest({"@o"});
        const World world = beginLevel(game.levels.front(), game, 1, {{CounterId{1}, 0}});
        QVERIFY(carriedFrom(world, game) == (Carried{{CounterId::Score, 0}, {CounterId{1}, 1}}));
    }

    void aBestScoreIsNewOnlyOnce() {
        Player player(quest({"@..o", "@o"}), {.best = 10});
        goOn(player);
        goOn(player);
        QVERIFY(player.isNewBest());
        QCOMPARE(player.best(), 20);
        goOn(player);
        goOn(player);
        QCOMPARE(player.screen(), Player::Screen::GameWon);
        QVERIFY(!player.isNewBest());
    }

    void aGameThatIsLeftKeepsItsScore() {
        Player player(quest({"@. "}));
        goOn(player);
        player.leave();
        QCOMPARE(player.screen(), Player::Screen::Title);
        QCOMPARE(player.best(), 10);
        QCOMPARE(player.world().tick, 0);
    }

    void aHandThatIsStillFiringDoesNotSkipTheEnding() {
        Player player(quest({"@o"}));
        player.proceed();
        player.input({Key::Right});
        player.advance(20ms);
        player.input({Key::Space});
        QCOMPARE(player.screen(), Player::Screen::GameWon);
        player.advance(1s);
        QVERIFY(!player.needsTime());
        player.input({Key::Space});
        QCOMPARE(player.screen(), Player::Screen::Ready);
    }

    void aCounterShowsIfARuleUsesItUnlessTheMakerSays() {
        Table table(
            {"@"},
            ruleList({uponIf(R"({"trigger": "press", "key": "Up"})", R"({"counter": "keys", "atLeast": 1})",
                             R"({"do": "win", "winner": "player"})"),
                      when("touch", "hero", "dot", R"({"do": "add", "counter": "secret", "by": 1})")}),
            R"({"counters": {"idle": 4, "keys": 0, "motto": {"shown": true}, "secret": {"shown": false}}})");
        QVERIFY(talliesOf(table.world, table.rules.game()) ==
                (std::vector<Tally>{{"keys", 0}, {"motto", 0}}));
        QCOMPARE(Player(toyGame({"@"})).score(), std::nullopt);
    }

    void theTitleScreenPutsThePlayerAmongWhatIsOnTheLevels() {
        const Rulebook rules(quest({"@o", "@."}));
        const Billing billing = billingOf(rules);
        QCOMPARE(billing.cast.size(), 3U);
        QCOMPARE(rules.kind(billing.cast.at(billing.cast.size() / 2)).name, "hero");
        QCOMPARE(billing.keys, std::vector{Key::Right});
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
        QVERIFY(frame.tallies == (std::vector<Tally>{{"Ann", 1}, {"Bo", 2}}));
    }
};

UNDERSTUDY_SUITE(PlayerTest)

} // namespace understudy

#include "player_test.moc"
