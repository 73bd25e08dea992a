#include "learning/playtest/crew.h"
#include "tests/playtest/survey/walking_game.h"
#include "tests/support/suite.h"

namespace understudy::bots {
namespace {

/// Grows by so much in each step, and concludes in the last.
class ScriptedSolver : public Solver {
public:
    ScriptedSolver(std::size_t steps, Conclusion conclusion, std::size_t growth = 0,
                   std::size_t* peak = nullptr)
        : steps_(steps), conclusion_(std::move(conclusion)), growth_(growth), peak_(peak) {}

    std::optional<Conclusion> step() override {
        ++done_;
        if (peak_)
            *peak_ = bytes();
        return done_ == steps_ ? std::optional(conclusion_) : std::nullopt;
    }
    Plan best() const override { return {{{.tapped = {Key::Up}}}}; }
    std::size_t bytes() const override { return done_ * growth_; }

private:
    std::size_t steps_;
    Conclusion conclusion_;
    std::size_t growth_;
    std::size_t* peak_;
    std::size_t done_ = 0;
};

Conclusion claimOfWin(Key key) { return {Verdict::Winnable, {{{.tapped = {key}}}}}; }

std::vector<Member> teamOf(std::initializer_list<ScriptedSolver> solvers) {
    std::vector<Member> team;
    for (const ScriptedSolver& solver : solvers)
        team.push_back({std::make_unique<ScriptedSolver>(solver)});
    return team;
}

bool finishes(Crew& crew) {
    const bool isOver = crew.waitUntil(Clock::now() + std::chrono::minutes(1), {});
    crew.halt();
    return isOver;
}

} // namespace

class CrewTest : public QObject {
    Q_OBJECT

    static constexpr std::size_t never = 0;
    static constexpr std::size_t plenty = 1'000'000;
    const Challenge challenge_ = firstLevelOf(walkingGame({" @_"}));

private Q_SLOTS:
    void theFirstWinStopsTheRestEvenOnOneThread() {
        for (const unsigned threads : {1U, 4U}) {
            Crew crew(teamOf({{never, {}}, {1000, claimOfWin(Key::Right)}}), challenge_, threads, plenty);
            QVERIFY(finishes(crew));
            QCOMPARE(crew.conclusion().verdict, Verdict::Winnable);
        }
    }

    void aProofThatDoesNotReplayIsThrownAway() {
        Crew crew(teamOf({{1, claimOfWin(Key::Left)}}), challenge_, 2, plenty);
        QVERIFY(finishes(crew));
        QCOMPARE(crew.conclusion().verdict, Verdict::Unknown);
    }

    void aSolverIsStoppedAtTheMemoryCapAndItsBestPlayKept() {
        std::size_t peak = 0;
        Crew crew(teamOf({{never, {}, 100, &peak}}), challenge_, 2, plenty);
        QVERIFY(finishes(crew));
        QCOMPARE(peak, plenty + 100);
        QVERIFY(crew.ranOutOfMemory());
        QCOMPARE(crew.conclusion().verdict, Verdict::Unknown);
        QCOMPARE(crew.bestPlays().front().size(), 1U);
    }

    void aSmallSolverGoesOnWhenALargeOneIsLetGo() {
        Crew crew(teamOf({{never, {}, plenty / 10}, {plenty / 10, claimOfWin(Key::Right), 1}}), challenge_, 1,
                  plenty);
        QVERIFY(finishes(crew));
        QVERIFY(crew.ranOutOfMemory());
        QCOMPARE(crew.conclusion().verdict, Verdict::Winnable);
    }
};

UNDERSTUDY_SUITE(CrewTest)

} // namespace understudy::bots

#include "crew_test.moc"
