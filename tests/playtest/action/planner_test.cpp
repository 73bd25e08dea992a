#include "learning/playtest/planner/planner.h"
#include "tests/playtest/action/bout.h"
#include "tests/support/suite.h"

namespace understudy::bots {
namespace {

/// Balls rain down. Catching ten wins, and `missing` is what a miss does.
Game rainGame(const std::string& control, const std::string& missing, const std::string& ending,
              std::string_view patch) {
    using namespace spelled;
    return toyGame({"", "", "", "", "", "", "", "    @", "_________"},
                   ruleList({control, ending, startsGoing("ball", "down"),
                             every(70, R"({"do": "spawn", "kind": "ball", "at": {"row": 0}})"),
                             when("touch", "ball", "hero", removal("mover") + "," + scoring(1)),
                             when("touch", "ball", "pit", removal("mover") + "," + missing),
                             atCount("score", 10, win())}),
                   patch);
}

Game rainWithLives(const std::string& control, const std::string& hero = "{}") {
    return rainGame(control, spelled::adding("lives", -1), spelled::atCount("lives", 0, spelled::lose()),
                    R"({"counters": {"lives": 9}, "hero": )" + hero + "}");
}

/// Counts the times that each kind is run into.
class Umpire : public Onlooker {
public:
    void saw(const Event& event, RuleId, bool, std::int64_t) override {
        if (event.cause == Cause::Blocked)
            ++hits[event.other.kind];
    }

    std::map<KindId, int> hits;
};

} // namespace

class PlannerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void itCatchesWhatFallsByChanceAndKeepsItsLives() {
        Bout bout(rollingPlanner, rainWithLives(spelled::sideKeys("step")));
        QVERIFY(bout.isWonWithin(100'000));
        QCOMPARE(bout.count("lives"), 9);
    }

    void itPlaysWithThePointer() {
        Bout bout(rollingPlanner,
                  rainWithLives(when("start", "hero", "", moverDoes("follow", R"("axes": "across")")),
                                R"({"motion": "free", "speed": 30})"));
        QVERIFY(bout.isWonWithin(100'000));
        QCOMPARE(bout.count("lives"), 9);
    }

    void itKeepsARivalFromScoring() {
        using namespace spelled;
        Bout bout(rollingPlanner, rainGame(sideKeys("step"), adding("rival", 1), atCount("rival", 9, lose()),
                                           R"({"counters": {"rival": 0}})"));
        QVERIFY(bout.isWonWithin(100'000));
        QCOMPARE(bout.count("rival"), 0);
    }

    void itClicksWhatIsGoodAndLeavesWhatIsBad() {
        using namespace spelled;
        Bout bout(rollingPlanner,
                  toyGame({"g g g", "     ", "g g g"},
                          ruleList({every(30, R"({"do": "spawn", "kind": "dot", "at": "anywhere"})"),
                                    when("click", "dot", "", removal("mover") + "," + scoring(1)),
                                    when("click", "ghost", "", lose()), atCount("score", 10, win())})));
        QVERIFY(bout.isWonWithin(100'000));
    }

    void itClearsAMazeWithAChaserInIt() {
        using namespace spelled;
        Bout bout(
            rollingPlanner,
            toyGame({"###########", "#@........#", "#.###.###.#", "#.........#", "#.###.###.#", "#........g#",
                     "###########"},
                    ruleList({arrowKeys("step"),
                              when("start", "ghost", "", moverDoes("chase", R"("whom": {"all": "hero"})")),
                              when("touch", "hero", "dot", removal("other")),
                              when("touch", "hero", "ghost", lose()), when("gone", "dot", "", win())}),
                    R"({"ghost": {"speed": 4}})"));
        QVERIFY(bout.isWonWithin(300'000));
    }

    void itGoesOutOfItsWayForFuel() {
        using namespace spelled;
        Bout bout(
            rollingPlanner,
            toyGame({"    o       o       o           ", "@                              ."},
                    ruleList({arrowKeys("step"), every(10, adding("fuel", -1)), atCount("fuel", 0, lose()),
                              when("touch", "hero", "ball", removal("other") + "," + adding("fuel", 12)),
                              when("touch", "hero", "dot", win())}),
                    R"({"counters": {"fuel": 10}})"));
        QVERIFY(bout.isWonWithin(300'000));
    }

    void itBacksOutOfATrapThatIsLongerThanItLooksAhead() {
        using namespace spelled;
        Bout bout(
            rollingPlanner,
            toyGame(
                {"     oooo                              _.", "@   ####################################",
                 "                                        ."},
                ruleList({startsGoing("hero", "right"), onKey("Up", "hero", "step", "up"),
                          onKey("Down", "hero", "step", "down"), when("touch", "hero", "ball", scoring(1)),
                          atCount("score", 5, win()), when("touch", "hero", "dot", scoring(5)),
                          when("touch", "hero", "pit", lose())})));
        QVERIFY(bout.isWonWithin(1'000'000));
        QCOMPARE(bout.count("score"), 5);
    }

    void inAGameForTwoBothSidesReturnTheBall() {
        const Game game = taughtStarter("pong");
        Bout bout(rollingPlanner, game);
        QVERIFY(bout.isWonWithin(300'000));
        Umpire umpire;
        played(bout.challenge.start(), bout.challenge.rules(), bout.proof(), &umpire);
        QVERIFY(umpire.hits[*game.kindNamed("red paddle")] >= 4);
        QVERIFY(umpire.hits[*game.kindNamed("blue paddle")] >= 4);
    }

    void theSameSeedPlaysTheSameGame() {
        const Game game = rainWithLives(spelled::sideKeys("step"));
        Bout first(rollingPlanner, game, 7);
        Bout again(rollingPlanner, game, 7);
        Bout other(rollingPlanner, game, 8);
        QVERIFY(first.isWonWithin(100'000) && again.isWonWithin(100'000) && other.isWonWithin(100'000));
        QVERIFY(first.proof() == again.proof());
        QVERIFY(first.proof() != other.proof());
    }

    void whereItCannotWinItGivesNoVerdictButShowsItsBest() {
        using namespace spelled;
        Bout bout(rollingPlanner, toyGame({"@      _ ."}, ruleList({sideKeys("step"), every(300, lose()),
                                                                    when("touch", "hero", "pit", lose()),
                                                                    when("touch", "hero", "dot", win())})));
        QVERIFY(!bout.isWonWithin(20'000));
        QVERIFY(!bout.conclusion);
        QVERIFY(ticksOf(bout.solver->best()) >= 60);
    }

    void aPuzzleDoesNotRunByItself() {
        QVERIFY(!runsByItself(Rulebook(toyGame({"@"}, ruleList({spelled::arrowKeys("step")})))));
        QVERIFY(runsByItself(Rulebook(toyGame({"@"}, ruleList({spelled::arrowKeys("go")})))));
    }
};

UNDERSTUDY_SUITE(PlannerTest)

} // namespace understudy::bots

#include "planner_test.moc"
