#include "learning/playtest/agents/simple_agents.h"
#include "tests/playtest/agents/toys.h"
#include "tests/support/suite.h"

namespace understudy::bots {

class AgentsTest : public QObject {
    Q_OBJECT

    using Makers = AgentMaker (*)(const Challenge&);

    /// It must end within so many steps.
    static Conclusion conclusionOf(Solver& solver, int steps = 20'000) {
        for (; steps > 0; --steps)
            if (std::optional<Conclusion> conclusion = solver.step())
                return *conclusion;
        throw std::runtime_error("the solver did not end");
    }

    static bool winsWithin(std::uint64_t goes, Makers makers, const Game& game) {
        const Challenge challenge = toys::challengeOf(game);
        const Guide guide(challenge);
        const AgentMaker maker = makers(challenge);
        const Conclusion conclusion = conclusionOf(*solverPlaying(
            [&](std::uint64_t go) { return go < goes ? maker(go) : nullptr; }, challenge, guide));
        return conclusion.verdict == Verdict::Winnable &&
               wins(conclusion.proof, challenge.start(), challenge.rules());
    }

    /// Thinks for one step before each tap of Right.
    class Plodder final : public Agent {
        std::optional<Act> decide(const Situation&) override {
            ready_ = !ready_;
            return ready_ ? std::nullopt : std::optional(Act{.tapped = {Key::Right}});
        }

        bool ready_ = false;
    };

    static AgentMaker twoPlodders(const Challenge&) {
        return [](std::uint64_t go) { return go < 2 ? std::make_unique<Plodder>() : nullptr; };
    }

private Q_SLOTS:
    void thinkingCostsAnAgentNoTicks() {
        const Challenge challenge = toys::challengeOf(toys::maze({"@  o"}));
        const Guide guide(challenge);
        const Conclusion conclusion =
            conclusionOf(*solverPlaying(twoPlodders(challenge), challenge, guide), 6);
        QCOMPARE(conclusion.verdict, Verdict::Winnable);
        QCOMPARE(conclusion.proof.size(), 3U);
    }

    void aLostGoIsKeptToItsEndAndAStuckOneToWhereItCameNearest() {
        for (const auto& [row, moves] : {std::pair("@  _o", 3U), std::pair("@  #o", 2U)}) {
            const Challenge challenge = toys::challengeOf(toys::maze({row, "#     "}));
            const Guide guide(challenge);
            const std::unique_ptr<Solver> solver = solverPlaying(twoPlodders(challenge), challenge, guide);
            QCOMPARE(conclusionOf(*solver).verdict, Verdict::Unknown);
            QCOMPARE(solver->best().size(), moves);
        }
    }

    void theRandomAgentStumblesOnANearWin() {
        QVERIFY(winsWithin(3, randomAgents, toys::maze({"@  ", "  o"})));
    }

    void theJumperClearsAWallWhicheverWayTheGoalIs() {
        QVERIFY(winsWithin(1, forwardJumpers,
                           toys::sideOn({"              o", "", " @    #", "###############"})));
        QVERIFY(winsWithin(9, forwardJumpers, toys::sideOn({"o", "", "    #    @", "##########"})));
    }

    void theJumperDoesNotLookWhereItIsGoingButTheReactiveAgentDoes() {
        const Game game = toys::sideOn({"  ______________    o", "", " @", "#####################"});
        QVERIFY(!winsWithin(3, forwardJumpers, game));
        QVERIFY(winsWithin(1, reactiveAgents, game));
    }

    void theReactiveAgentJumpsWallsPitsSpikesAndEnemies() {
        for (const Rows& ground :
             {Rows{"        #           o", "        #", " @      #", "#####################"},
              {"                    o", "", " @", "########   ##########"},
              {"                    o", "", " @      _", "#####################"},
              {"                    o", "", " @          g", "#####################"}})
            QVERIFY2(winsWithin(1, reactiveAgents, toys::sideOn(ground)), (ground[2] + ground[3]).c_str());
    }

    void theReactiveAgentTurnsFromAWallThatItCannotJump() {
        Rows ground(5, std::string(22, ' ') + "#");
        ground[2][0] = 'o';
        ground[4][18] = '@';
        ground.emplace_back(24, '#');
        QVERIFY(winsWithin(1, reactiveAgents, toys::sideOn(ground)));
    }

    void theReactiveAgentFindsAGoalThatIsOutOfSightInAMaze() {
        QVERIFY(winsWithin(1, reactiveAgents,
                           toys::maze({"@    _     #       #      ", "#### _ ### # ### # # #### ",
                                       "         #     _ #   #o   ", "#########################_"})));
    }

    void theReactiveAgentCatchesAndClicks() {
        const std::string twoWin = upon(R"({"trigger": "counter", "counter": "score", "reaches": 2})",
                                        R"({"do": "win", "winner": "player"})");
        const std::string taken = moverDoes("delete") + "," + scoring(1);
        const Game catching =
            toyGame({"  .", "", "", "", "", "      .", "", "", "    @   "},
                    ruleList({onKey("Left", "hero", "step", "left"), onKey("Right", "hero", "step", "right"),
                              startsGoing("dot", "down"), when("touch", "dot", "hero", taken),
                              when("edge", "dot", "", R"({"do": "lose"})"), twoWin}),
                    R"({"dot": {"speed": 3}})");
        QVERIFY(winsWithin(1, reactiveAgents, catching));
        QVERIFY(winsWithin(
            1, reactiveAgents,
            toyGame({". _ ."}, ruleList({when("click", "dot", "", taken),
                                         when("click", "pit", "", R"({"do": "lose"})"), twoWin}))));
    }

    void withNothingToPressEveryAgentGivesUp() {
        for (const Makers makers : {randomAgents, forwardJumpers, reactiveAgents})
            QVERIFY(!winsWithin(UINT64_MAX, makers, toyGame({"@ o"})));
    }
};

UNDERSTUDY_SUITE(AgentsTest)

} // namespace understudy::bots

#include "agents_test.moc"
