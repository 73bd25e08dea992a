#include "learning/teaching/protocol/protocol.h"
#include "tests/playtest/agents/toys.h"
#include "tests/support/mouse_games.h"
#include "tests/support/suite.h"
#include "tests/support/teacher.h"

namespace understudy::bots {

class OutsideAgentTest : public QObject {
    Q_OBJECT

    static Teacher playing(const Game& game) {
        Teacher agent(game);
        agent.send("restart", {{"ask", false}});
        return agent;
    }

private Q_SLOTS:
    void observeGivesTheGridsTheFlagsAndTheKeys() {
        Teacher agent = playing(toys::sideOn({" @ _", "#####"}));
        const Json seen = agent.send("observe")["observation"];
        QCOMPARE(agent.reply()["tick"], 0);
        QCOMPARE(seen["terrain"].size(), 22U);
        QCOMPARE(seen["terrain"][11].dump(), "[8,8,8,8,8,8,8,8,8,8,0,0,0,6,0,8,8,8,8,8,8,8]");
        QCOMPARE(seen["movers"][11][11], 7);
        QCOMPARE(seen["corner"].dump() + seen["counters"].dump(), R"([-10,-3]{"score":0})");
        QCOMPARE(seen["controls"].dump(),
                 R"({"keys":["Left","Right","Space"],"left":"Left","right":"Right","up":null,"down":null,)"
                 R"("jump":"Space","clicks":false,"points":false,"draws":false})");
        agent.attempt(R"({"do": "act", "ticks": 10})");
        QCOMPARE(agent.reply()["observation"]["mayJump"], true);
        agent.attempt(R"({"do": "act", "keys": ["Space"], "ticks": 10})");
        QVERIFY(agent.reply()["observation"]["text"].get<std::string>().ends_with(
            "\nnot on the ground, may not jump, score 0\n"));
    }

    void actHoldsJustItsKeys() {
        Teacher agent = playing(toys::maze({"@     o", ""}));
        agent.press("Down");
        agent.release("Down");
        agent.play(10);
        agent.attempt(R"({"do": "act", "keys": ["Right"], "ticks": 20})");
        QCOMPARE(agent.picture(), "      o|  @    ");
        agent.attempt(R"({"do": "act", "tap": ["Up"], "ticks": 20})");
        QCOMPARE(agent.picture(), "  @   o|       ");
        agent.attempt(R"({"do": "act", "keys": ["Right"], "ticks": 600})");
        QCOMPARE(agent.reply()["outcome"], "won");
        QCOMPARE(agent.reply()["tick"], 81);
    }

    void actClicksDrawsAndPoints() {
        Teacher drawer = playing(inkGame(10));
        drawer.attempt(R"({"do": "act", "click": [0.5, 0.5], "stroke": [[2, 5.5], [6, 5.5]]})");
        QCOMPARE(drawer.reply()["observation"]["counters"]["score"], 1);
        QCOMPARE(drawer.reply()["observation"]["terrain"][11][5], 3);
        Teacher pointer = playing(pointerGame());
        pointer.attempt(R"({"do": "act", "pointer": [11.5, 2], "ticks": 30})");
        QCOMPARE(pointer.object("paddle").cell().x, 10);
    }

    void nonsenseIsRefusedAndChangesNothing() {
        Teacher agent = playing(toys::maze({"@     o"}));
        for (const std::string field :
             {R"("keys": "Right")", R"("keys": ["Right", "Enter"])", R"("keys": [1])", R"("tap": ["Right"])",
              R"("ticks": 0)", R"("ticks": 1.5)", R"("ticks": 1e99)", R"("click": [7, 0])",
              R"("click": "hero")", R"("pointer": [1e9, 0])", R"("stroke": [])", R"("fly": true)"}) {
            const bool ownKeys = field.starts_with(R"("keys")");
            const std::string why =
                agent.refusalOf(R"({"do": "act", )" + field + (ownKeys ? "}" : R"(, "keys": ["Right"]})"));
            QVERIFY2(why.find(field.substr(1, 3)) != std::string::npos, why.c_str());
        }
        agent.play(20);
        QCOMPARE(agent.reply()["tick"], 20);
        QCOMPARE(agent.picture(), "@     o");
    }

    void actWaitsForAQuestionToBeAnsweredInALessonToo() {
        const std::string act = R"({"do": "act"})";
        Teacher agent(toyGame({"@"}));
        QCOMPARE(agent.attempt(act)["question"]["trigger"], "start");
        QVERIFY(agent.refusalOf(act).find("a question is open") != std::string::npos);
        QCOMPARE(must(teach(toyGame({"@"}), act + "\n" + R"({"do": "done"})")).rules.size(), 1U);
    }
};

UNDERSTUDY_SUITE(OutsideAgentTest)

} // namespace understudy::bots

#include "outside_agent_test.moc"
