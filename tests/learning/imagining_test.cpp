#include "tests/learning/scenes.h"
#include "tests/support/suite.h"

namespace understudy {

class ImaginingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPickedCauseLeadsToSuchAMomentAndPlayStaysWhereItIs_data() {
        QTest::addColumn<QString>("when");
        QTest::addColumn<QString>("picture");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* when, const char* picture, const char* words) {
            QTest::newRow(words) << when << picture << words;
        };
        row(R"({"trigger": "blocked", "subject": "ball", "other": "crate"})", "   ox  _",
            "When the ball runs into the crate");
        row(R"({"trigger": "touch", "subject": "ball", "other": "pit"})", "    x  o",
            "When the ball touches the pit");
        row(R"({"trigger": "separate", "subject": "ball", "other": "pit"})", "    x o_",
            "When the ball leaves the pit");
        row(R"({"trigger": "touch", "subject": "ball", "other": "ghost"})", "   ox  _",
            "When the ball touches the ghost");
        row(R"({"trigger": "edge", "subject": "ball"})", " o  x  _", "When the ball reaches the edge");
        row(R"({"trigger": "gone", "subject": "crate"})", " o     _", "When no crate is left");
        row(R"({"trigger": "covered", "subject": "pit", "other": "crate"})", " o     x",
            "When every pit is covered by a crate");
        row(R"({"trigger": "click", "subject": "pit"})", " o  x  _", "When you click the pit");
        row(R"({"trigger": "press", "key": "Q"})", " o  x  _", "When you press Q");
        row(R"({"trigger": "counter", "counter": "score", "reaches": 5})", " o  x  _",
            "When the count of score reaches 5");
        row(R"({"trigger": "timer", "ticks": 120, "once": true})", " o  x  _", "After 2 seconds");
    }

    void aPickedCauseLeadsToSuchAMomentAndPlayStaysWhereItIs() {
        QFETCH(const QString, when);
        QFETCH(const QString, picture);
        QFETCH(const QString, words);
        Teacher teacher(toyGame({" o  x  _"}));
        teacher.start();
        const World playing = teacher.session().world();
        teacher.send("imagine", {{"when", Json::parse(when.toStdString())}});
        QCOMPARE(teacher.picture(), picture.toStdString());
        teacher.send("count", {{"counter", "gold"}, {"by", 1}});
        teacher.done();
        QCOMPARE(teacher.newestRule(), words.toStdString() + ", 1 is added to gold.");
        QVERIFY(teacher.session().world() == playing);
    }

    void anImaginedRuleIsThereWhenPlayComesToIt() {
        Teacher teacher = scenes::rally();
        teacher.send("imagine", {{"when", {{"trigger", "counter"}, {"counter", "score"}, {"reaches", 3}}}});
        QCOMPARE(teacher.count("score"), 3);
        teacher.send("win");
        teacher.done();
        teacher.play(600);
        QCOMPARE(teacher.reply()["outcome"], "won");
        QCOMPARE(teacher.count("score"), 3);
    }

    void aQuestionThatWasWaitingComesBackAfterwards() {
        Teacher teacher = scenes::walker({"@b"});
        QCOMPARE(teacher.nudge("Right"), "blocked hero brick");
        teacher.send("imagine", {{"gone", "brick"}});
        teacher.send("win");
        teacher.done();
        QCOMPARE(teacher.playToQuestion(1), "blocked hero brick");
        teacher.remove("brick");
        teacher.done();
        QCOMPARE(teacher.reply()["outcome"], "won");
    }

    void aFullBoardHasNoRoomForAKindThatItLacks() {
        QCOMPARE(Teacher(toyGame({"##"}))
                     .refusalOf(R"({"do": "imagine", "when": {"trigger": "click", "subject": "ghost"}})"),
                 "There is no room on this board for that to happen.");
    }
};

UNDERSTUDY_SUITE(ImaginingTest)

} // namespace understudy

#include "imagining_test.moc"
