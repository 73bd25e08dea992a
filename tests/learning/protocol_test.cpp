#include "learning/teaching/protocol.h"
#include "tests/support/suite.h"
#include "tests/support/teacher.h"

namespace understudy {

class ProtocolTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void nothingIsAskedBeforeTheFirstPlay() {
        Teacher teacher(toyGame({" o"}));
        QCOMPARE(
            teacher.send("state").dump(),
            R"({"ok":true,"tick":0,"outcome":"playing","question":null,"events":[],"counters":{"score":0},)"
            R"("objects":[{"id":1,"kind":"ball","x":1,"y":0,"heading":[0,0]}]})");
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
