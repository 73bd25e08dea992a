#include "core/model/lists.h"
#include "learning/teaching/protocol/protocol.h"
#include "tests/learning/scenes.h"
#include "tests/support/quests.h"
#include "tests/support/random_play.h"
#include "tests/support/suite.h"
#include "tests/support/teacher.h"

namespace understudy {

class ProtocolTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void nothingIsAskedBeforeTheFirstPlay() {
        Teacher teacher(toyGame({" o"}));
        Json state = teacher.send("state");
        QCOMPARE(state["hash"], std::to_string(teacher.session().world().hash()));
        state.erase("hash");
        QCOMPARE(
            state.dump(),
            R"({"ok":true,"tick":0,"outcome":"playing","question":null,"events":[],"counters":{"score":0},)"
            R"("objects":[{"id":1,"kind":"ball","x":1,"y":0,"heading":[0,0],"facing":[0,0]}]})");
    }

    void aQuestionIsAnEventAndComesBackAnswered() {
        Teacher teacher(toyGame({"o #"}));
        teacher.start("ball", {1, 0});
        teacher.playToQuestion();
        const Json question = teacher.reply()["question"];
        QCOMPARE(question.dump(),
                 R"({"id":3,"tick":11,"trigger":"blocked","objects":[1,2],"kinds":["ball","wall"],)"
                 R"("text":"The ball ran into the wall.","direction":[1,0],"asks":true})");
        QCOMPARE(teacher.reply()["tick"], 10);
        teacher.done();
        QCOMPARE(teacher.reply()["tick"], 11);
        QCOMPARE(teacher.reply()["events"][0]["id"], question["id"]);
    }

    void aKeyDuringAQuestionIsSeenByTheNextTick() {
        Teacher teacher(toyGame({"o"}));
        teacher.playToQuestion();
        teacher.press("Z");
        teacher.done();
        QCOMPARE(teacher.asked(), "");
        QCOMPARE(teacher.playToQuestion(), "press");
        QCOMPARE(teacher.reply()["question"]["key"], "Z");
    }

    void countersCarryOverOnlyWhenThatIsAskedFor() {
        Teacher teacher(quest({"@.o", "@. "}));
        const auto walk = [&] {
            teacher.press("Right");
            teacher.send("play", {{"ticks", 40}});
        };
        teacher.send("restart", {{"ask", false}});
        walk();
        teacher.send("level", {{"number", 2}, {"ask", false}, {"carry", true}});
        walk();
        QCOMPARE(teacher.count("score"), 20);
        teacher.send("restart", {{"carry", true}});
        QCOMPARE(teacher.count("score"), 10);
        teacher.send("restart");
        QCOMPARE(teacher.count("score"), 0);
    }

    void restartingLetsGoOfKeysAndKeepsTheScratchBoard() {
        Teacher teacher(toyGame({"@ "}));
        teacher.start();
        teacher.teachKey("Right", "hero", {1, 0});
        teacher.board({"@    "});
        teacher.press("Right");
        teacher.play(11);
        teacher.send("restart");
        teacher.play(30);
        QCOMPARE(teacher.picture(), "@    ");
        QCOMPARE(teacher.session().game().levels.size(), 1U);
    }

    void aBadLineIsRefusedAndChangesNothing_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("error");
        const auto row = [](const QString& line, const char* error) {
            QTest::newRow(error) << line << error;
        };
        row("play", "column 1: this is not valid JSON");
        row("[]", "expected an object");
        row(R"({"ticks": 1})", R"("do" is missing)");
        row(R"({"do": "dance"})", R"(do: "dance" is not one of play)");
        row(R"({"do": "play", "ticks": -1})", "ticks: expected a whole number from 0");
        row(R"({"do": "press", "key": "Enter"})", R"(key: "Enter" is not one of Left)");
        row(R"({"do": "done", "reapeat": true})", R"(there is no field called "reapeat")");
        row(R"({"do": "done", "widen": true})", "Only an answer about meeting something");
        row(R"({"do": "level", "number": 2})", "number: expected a whole number from 1 to 1");
        row(R"({"do": "level", "rows": ["?"]})", R"(rows[0]: the symbol "?" in column 1)");
        row(R"({"do": "delete", "object": 99})", "There is no object 99");
        row(R"({"do": "delete", "object": {"at": [1, 0]}})", "object: there is no such object");
        row(R"({"do": "put", "object": 1, "at": [3, 0]})", "The ball does not fit on the board there");
        row(R"({"do": "spawn", "kind": "dragon", "at": [0, 0]})", R"(there is no kind called "dragon")");
        row(R"({"do": "drag", "object": 1, "path": []})", "path: there must be at least 1");
        row(R"({"do": "drag", "object": 1, "path": [[2, 0], [1, 0]]})",
            "A drag must start where the object is, at [0, 0]");
        row(R"({"do": "drag", "object": 1, "path": [[0, 0], [1e30, 0]]})",
            "path[1][0]: expected a number from -4096");
        row(R"({"do": "drag", "object": 1, "path": [[0, 0], [4000, 0], [0, 0]]})", "That drag is too long");
        row(R"({"do": "count", "counter": "gold"})", R"(a count needs either "by" or "to")");
        row(R"({"do": "count", "counter": "gold", "by": 1, "object": 77})", "There is no object 77");
        row(R"({"do": "turn", "object": 1, "facing": "north"})", R"(facing: "north" is not a direction)");
        row(R"({"do": "pace", "object": 1, "percent": -100})", "percent: expected a whole number from -90");
        row(R"({"do": "attach", "object": 1, "to": 1})", "A thing cannot be attached to itself");
        row(R"({"do": "attach", "object": 1, "to": 55})", "There is no object 55");
        row(R"({"do": "all", "object": 66})", "There is no object 66");
        row(R"({"do": "dice", "how": "row"})", "Those dice need an object");
        row(R"({"do": "dice", "object": 1, "how": "often"})", R"(how: "often" is not one of anywhere)");
        row(R"({"do": "done", "stance": "never"})", R"(stance: "never" is not one of here)");
        row(R"({"do": "click"})", R"(a click needs either "at" or "object")");
        row(R"({"do": "click", "at": [-0.5, 0]})", "That click is off the board");
        row(R"({"do": "click", "object": 9})", "object: there is no such object on the board");
        row(R"({"do": "rewind", "tick": 0, "event": 1})",
            R"(rewind needs one of "event", "tick" and "last")");
        row(R"({"do": "rewind", "tick": 5})", "There is no tick 5 to go to; play has reached tick 0");
        row(R"({"do": "rewind", "event": 40})", "Event 40 is not on the timeline");
        row(R"({"do": "rewind", "last": true})", "last: there has been no such event");
        row(R"({"do": "rewind", "last": false})", "last: expected true, or an object");
        row(R"({"do": "why", "event": 41})", "Event 41 is not on the timeline");
        row(R"({"do": "why", "last": {"trigger": "hit"}})", R"(last.trigger: "hit" is not one of start)");
        row(R"({"do": "marks", "from": -1})", "from: expected a whole number from 0");
        row(R"({"do": "ask", "event": 3})", "Event 3 is not on the list of untaught events");
        row(R"({"do": "imagine"})", "imagine needs one of");
        row(R"({"do": "imagine", "when": {"trigger": "start"}})", "cannot be imagined");
        row(R"({"do": "imagine", "when": {"trigger": "unasked"}})", "no rule can have this trigger");
        row(R"({"do": "imagine", "when": {"trigger": "timer", "ticks": 0}})", "when.ticks: expected a whole");
        row(R"({"do": "imagine", "when": {"trigger": "blocked", "subject": "ball", "other": "dot"}})",
            "That is not solid");
        row(R"({"do": "imagine", "gone": "dot"})", "There is none of those on the board");
        row(R"({"do": "copy-rules", "from": "ball", "to": "ball"})", "Choose another kind");
        row(R"({"do": "copy-rules", "from": "ball", "to": "hero"})",
            "The ball has no rules that the hero lacks");
        row(R"({"do": "confirm"})", R"("rule" is missing)");
        row(R"({"do": "split", "rule": 2})", "There is no rule 2");
        row(R"({"do": "show-again", "rule": 3})", "There is no rule 3");
        row(R"({"do": "drop-example", "rule": 4})", "There is no rule 4");
        row(R"({"do": "settle", "rule": 5, "stance": "always"})", "There is no rule 5");
        row(R"({"do": "tune", "rule": 6, "dial": 0, "value": 1})", "There is no rule 6");
        row(R"({"do": "choose", "rule": 7, "text": "stops"})", "There is no rule 7");
        row(R"({"do": "forget", "rule": 8})", "There is no rule 8");
        row(R"({"do": "accept-guess"})", "There is no guess");
        row(R"({"do": "undo"})", "There is nothing to undo");
        row(R"({"do": "save", "path": "x"})", "there is no disk here");
        row(QString(5000, '['), "nested too deep");
    }

    void aBadLineIsRefusedAndChangesNothing() {
        QFETCH(const QString, line);
        QFETCH(const QString, error);
        Teacher teacher(toyGame({"o #"}));
        teacher.playToQuestion();
        const Json before = teacher.send("state");
        const Json reply = teacher.attempt(line.toStdString());
        QCOMPARE(reply["ok"], false);
        QVERIFY2(QString::fromStdString(reply["error"].get<std::string>()).contains(error),
                 reply["error"].dump().c_str());
        QCOMPARE(teacher.send("state"), before);
    }

    void aBadEditOfACardIsRefusedAndChangesNothing_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("error");
        const auto row = [](const char* line, const char* error) { QTest::newRow(error) << line << error; };
        row(R"({"do": "choose"})", R"(choose needs either "alternative" or "text")");
        row(R"({"do": "choose", "alternative": 99})", "other readings");
        row(R"({"do": "choose", "text": "dances"})", "text: no other reading of rule 3 has these words");
        row(R"({"do": "tune", "dial": 9, "value": 1})", "That rule has no number 9 to change");
        row(R"({"do": "tune", "dial": 0, "value": 1.5})", "That must be a whole number from -999999999 to");
        row(R"({"do": "tune", "dial": 1, "value": -1})", "That must be a number from 0 to 600.");
        row(R"({"do": "tune", "dial": 0, "value": "ten"})", "value: expected a number");
        row(R"({"do": "drop-example", "example": 1})", "Rule 3 has no example 1.");
        row(R"({"do": "show-again", "example": 9})", "Rule 3 has no example 9.");
        row(R"({"do": "settle", "stance": "either"})", "That rule has no two examples to disagree.");
        row(R"({"do": "split"})", "there is nothing to split");
    }

    void aBadEditOfACardIsRefusedAndChangesNothing() {
        QFETCH(const QString, line);
        QFETCH(const QString, error);
        Teacher teacher = scenes::rally();
        const Game before = teacher.session().game();
        const QString reason = QString::fromStdString(teacher.refusalOf(line.toStdString()));
        QVERIFY2(reason.contains(error), qPrintable(reason));
        QVERIFY(teacher.session().game() == before);
    }

    void aRuleWrittenByHandHasNoExampleToShowAgain() {
        QCOMPARE(scenes::walker({"@ "}).refusalOf(R"({"do": "show-again", "rule": 1})"),
                 "This rule was not learned by showing. Forget it, and the game will ask.");
    }

    void aClickAsksOnceForEachKind() {
        Teacher teacher(toyGame({". . .g"}));
        teacher.start();
        teacher.send("click", {{"at", {2.9, 0.5}}});
        QCOMPARE(teacher.playToQuestion(1), "click dot");
        teacher.remove("dot");
        teacher.done();
        teacher.send("click", {{"object", Teacher::one("dot")}});
        teacher.send("click", {{"at", {1, 0}}});
        teacher.play(1);
        QCOMPARE(teacher.picture(), "    .g");
        QVERIFY(contains(questionsInRandomPlay(teacher.session().game(), 1, 2000), "You clicked the ghost."));
    }

    void aGestureNeedsAQuestion() {
        QCOMPARE(Teacher(toyGame({"o"})).attempt(R"({"do": "win"})")["error"],
                 "No question is open. Play until one comes.");
    }

    void aLessonNamesTheLineThatFails() {
        QCOMPARE(teach(toyGame({"o"}), "{\"do\": \"state\"}\r\n\r\n{\"do\": \"redo\"}").error().message,
                 "line 3: There is nothing to redo.");
    }
};

UNDERSTUDY_SUITE(ProtocolTest)

} // namespace understudy

#include "protocol_test.moc"
