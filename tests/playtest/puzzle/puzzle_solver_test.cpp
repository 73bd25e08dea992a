#include "learning/playtest/dice.h"
#include "learning/playtest/puzzle/haul.h"
#include "learning/playtest/puzzle/puzzle_solver.h"
#include "tests/playtest/puzzle/puzzle_rules.h"
#include "tests/support/suite.h"

#include <numeric>

namespace understudy::bots::toys {

class PuzzleSolverTest : public QObject {
    Q_OBJECT

    static bool solves(const Challenge& challenge, int steps = 100, PuzzleStyle style = {}) {
        const Guide guide(challenge);
        return concluded(puzzleSolver(challenge, guide, style), challenge, steps).verdict ==
               Verdict::Winnable;
    }

    /// How the haul judges the start.
    static puzzle::Haul::Outlook outlookOf(const Rows& rows) {
        const Challenge challenge = challengeOf(rows, {warehouse()});
        const puzzle::Stage stage(challenge);
        const std::unique_ptr<puzzle::Haul> haul = puzzle::Haul::wantedOn(stage);
        while (haul->prepareSome()) {
        }
        puzzle::Position position{stage.opening()};
        stage.takeApart(position);
        return haul->outlookOf(position);
    }

private Q_SLOTS:
    void everyStyleClearsAWarehouseInAFewSteps() {
        const Challenge challenge =
            challengeOf({"############", "#    #     #", "# xx   x   #", "#  # # ##  #", "# x  #  ~~ #",
                         "#@   #  ~~ #", "############"},
                        {warehouse()});
        for (const PuzzleStyle style : {PuzzleStyle{}, PuzzleStyle{3, 1}, PuzzleStyle{.spreads = true}})
            QVERIFY(solves(challenge, 100, style));
    }

    void walksCostNoSearch() {
        Rows hall(30, std::string(40, ' '));
        hall[0][0] = '@';
        hall[27][36] = 'x';
        hall[27][38] = '~';
        const Challenge challenge = challengeOf(hall, {warehouse()});
        const puzzle::Stage stage(challenge);
        puzzle::Position position{stage.opening()};
        stage.takeApart(position);
        puzzle::Walks walks(stage);
        const puzzle::Range& range = walks.rangeIn(position);
        QCOMPARE(range.stances.size(), std::size_t{(30 * 40) - 1});
        QCOMPARE(range.attempts.size(), std::size_t{4});
        QVERIFY(solves(challenge));
    }

    void theHaulCountsShovesAndSeesDeadEnds() {
        QCOMPARE(outlookOf({"@     ", " x  ~ ", "  x ~ ", "      "}).shoves, 5);
        QVERIFY(!outlookOf({"@     ", " xx ~ ", "    ~ ", "      "}).isHopeless);
        QVERIFY(outlookOf({"@    x", " x  ~ ", "    ~ ", "      "}).isHopeless);
        // Either could slide along the edge to a goal, but for the other.
        QVERIFY(outlookOf({"~ xx ~", "      ", "@     "}).isHopeless);
        QVERIFY(!outlookOf({"~x  x~", "      ", "@     "}).isHopeless);
    }

    void keysOpenDoorsInAMaze() {
        const std::string door =
            uponIf(R"({"trigger": "blocked", "subject": "hero", "other": "brick"})",
                   R"({"counter": "score", "atLeast": 1})", otherDoes("delete") + "," + scoring(-1));
        QVERIFY(solves(
            challengeOf({"b b  @ b .#", "#####.###.#", "_ b b  b  #"},
                        {arrows(), door, when("touch", "hero", "dot", otherDoes("delete") + "," + scoring(2)),
                         winsOn("touch", "hero", "pit")})));
    }

    void aSkaterSlidesFromWallToWall() {
        QVERIFY(solves(challengeOf(
            {"#########", "#@    # #", "#       #", "# #  .  #", "#    #  #", "#   ## ##", "#########"},
            {arrows("go"), when("blocked", "hero", "wall", moverDoes("stop")),
             winsOn("touch", "hero", "dot")})));
    }

    void oneSlidingCrateStopsAnother() {
        QVERIFY(
            solves(challengeOf({"#########", "#       #", "# x x ~~#", "#@      #", "#########"},
                               {arrows(), pushes("hero", "crate", "go"), winsOn("covered", "water", "crate"),
                                when("blocked", "crate", R"({"anything": true})", moverDoes("stop"))})));
    }

    void cratesArePulled() {
        QVERIFY(solves(challengeOf({"x     ", "      ", "   ~  ", "     @"},
                                   {pullsOn("Left", "left", "[1, 0]"), pullsOn("Right", "right", "[-1, 0]"),
                                    pullsOn("Up", "up", "[0, 1]"), pullsOn("Down", "down", "[0, -1]"),
                                    winsOn("covered", "water", "crate")})));
    }

    void cratesFillPits() {
        QVERIFY(solves(
            challengeOf({"       ", " x x  _", "@ x # _", "    # _"},
                        {arrows(), pushes("hero", "crate"), winsOn("gone", "crate"),
                         when("touch", "hero", "pit", losing()),
                         when("touch", "crate", "pit", moverDoes("delete") + "," + otherDoes("delete"))})));
    }

    void aSwordStrikesTheWayThatTheHeroFaces() {
        const std::string strike = upon(
            R"({"trigger": "press", "key": "Space"})",
            R"({"do": "delete", "who": {"neighbour": "brick", "of": "hero", "offset": [1, 0], "turns": true}})");
        QVERIFY(solves(
            challengeOf({"@ #.", "  #b", "  b "}, {arrows(), strike, winsOn("touch", "hero", "dot")})));
    }

    void twinsMoveTogether() {
        QVERIFY(solves(
            challengeOf({"@ #  @", "      ", " #~ ~ "}, {arrows(), winsOn("covered", "water", "hero")})));
    }

    void clicksTurnTilesOver() {
        const std::string flipNext =
            R"({"do": "become", "kind": "blue", "who": {"neighbour": "red", "offset": [1, 0]}})";
        QVERIFY(solves(challengeOf({"urur"}, {when("click", "blue", "", flipNext), winsOn("gone", "red")})));
    }

    void itRecoversWhenProbingMisleads() {
        // No push gets the crate out of its corner, but the dot puts it elsewhere.
        QVERIFY(solves(challengeOf(
            {"x     ", "   x~ ", "    ~ ", "@    ."},
            {warehouse(),
             when(
                 "touch", "hero", "dot",
                 R"({"do": "place", "at": {"cell": [2, 2]}, "who": {"neighbour": "crate", "offset": [-5, -3]}})")})));
    }

    void itGoesOnFromTheMiddleOfAHop() {
        const Challenge whole = challengeOf({"     ", "@x   ", "   ~ "}, {warehouse()});
        const Plan begun{{{.held = {Key::Right}}, 3}};
        QVERIFY(solves(Challenge(whole.rules(), played(whole.start(), whole.rules(), begun))));
    }

    void itGivesUpWithoutAVerdictAndLeavesRestlessGamesAlone() {
        const Challenge stuck = challengeOf({"x @~"}, {warehouse()});
        const Guide guide(stuck);
        const std::unique_ptr<Solver> solver = puzzleSolver(stuck, guide);
        std::optional<Conclusion> conclusion;
        for (int steps = 0; steps < 20 && !conclusion; ++steps)
            conclusion = solver->step();
        QVERIFY(conclusion && conclusion->verdict == Verdict::Unknown);

        const Challenge restless = challengeOf(
            {"@x ~", "g   "}, {warehouse(), startsGoing("ghost", "right"), bouncesOff("ghost", "")});
        QVERIFY(puzzleSolver(restless, Guide(restless)) == nullptr);
    }

    void aMatchingIsTheCheapestOfAll() {
        Dice dice(1);
        puzzle::Matcher matcher;
        for (int round = 0; round < 50; ++round) {
            const std::size_t rows = 1 + dice.roll(4);
            std::vector<std::size_t> order(rows + dice.roll(2));
            std::vector<int> costs(rows * order.size());
            std::ranges::generate(costs, [&] { return static_cast<int>(dice.roll(20)); });
            std::iota(order.begin(), order.end(), 0);
            int least = 1000;
            do {
                int sum = 0;
                for (std::size_t row = 0; row < rows; ++row)
                    sum += costs[(row * order.size()) + order[row]];
                least = std::min(least, sum);
            } while (std::next_permutation(order.begin(), order.end()));
            QCOMPARE(matcher.leastCost(costs, rows, order.size()), least);
        }
    }
};

UNDERSTUDY_SUITE(PuzzleSolverTest)

} // namespace understudy::bots::toys

#include "puzzle_solver_test.moc"
