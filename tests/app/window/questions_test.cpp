#include "tests/app/window/maker.h"
#include "tests/support/suite.h"

namespace understudy {

class QuestionsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theMakerIsToldWhatToDoNext() {
        Maker maker(court());
        QVERIFY(maker.sees("Press Play"));
        QVERIFY(maker.sees("a way to win"));
        maker.click("Play");
        maker.waitForQuestion();
        QVERIFY(maker.sees("moves all by itself?"));
        maker.click("Done");
        maker.wait(ticksPerSecond);
        QVERIFY(maker.sees("Try the arrow keys"));
    }

    void theStageStaysPutWhenAQuestionOpens() {
        Maker maker(court());
        const auto place = [&] {
            return QRect(maker.stage().mapTo(&maker.window(), QPoint()), maker.stage().size());
        };
        const QRect before = place();
        serveIntoWall(maker);
        maker.drag(maker.thing("ball"), {-2, -2});
        QVERIFY(maker.sees("The ball ran into the wall. What should happen?"));
        QCOMPARE(place(), before);
        QCOMPARE(maker.window().size(), QSize(1280, 720));
    }

    void eachDoneSaysWhatItWouldTeach() {
        Maker maker(court());
        maker.click("Play");
        maker.waitForQuestion();
        maker.drag(maker.thing("ball"), {2, -2});
        const SentenceButton* once = maker.studio().controls().answer->buttonFor(Finish::Once);
        const SentenceButton* keepGoing = maker.studio().controls().answer->buttonFor(Finish::KeepGoing);
        QVERIFY(once->accessibleDescription().contains("ball"));
        QVERIFY(once->accessibleDescription() != keepGoing->accessibleDescription());
        QVERIFY(keepGoing->isHighlighted() && !once->isHighlighted());
    }

    void whatTheRuleWillCoverIsOutlined() {
        Maker maker(court());
        serveIntoWall(maker);
        QCOMPARE(std::ranges::count(maker.stage().scene().outlined, maker.thing("wall").kind), 1);
        QCOMPARE(std::ranges::count(maker.stage().scene().outlined, maker.thing("pit").kind), 0);
    }

    void theOppositeKeyIsOneClick() {
        Maker maker(court());
        teachLeftKey(maker);
        maker.wait(2 * ticksPerSecond);
        const Cell before = maker.thing("paddle").cell();
        maker.type(Qt::Key_Right);
        maker.waitForQuestion();
        maker.click("Yes, like this");
        QCOMPARE(maker.thing("paddle").cell(), (before + Cell{1, 0}));
    }

    void aDoubleClickAnswersOnlyOneQuestion() {
        Maker maker(toyGame({"o. "}));
        maker.click("Play");
        maker.waitForQuestion();
        maker.drag(maker.thing("ball"), {1, 0});
        maker.click("Done");
        QCOMPARE(maker.question().about.event.cause, Cause::Touch);
        QWidget* done = findButton(maker.window(), "Done");
        QTest::mouseDClick(done, Qt::LeftButton);
        QTest::mouseRelease(done, Qt::LeftButton);
        QVERIFY(maker.session().question());
    }

    void playWaitsAMomentAfterAnAnswer() {
        Maker maker(court());
        teachLeftKey(maker);
        const std::int64_t answered = maker.session().tick();
        maker.wait(ticksPerSecond / 2);
        QCOMPARE(maker.state(), Playback::State::GettingReady);
        QCOMPARE(maker.session().tick(), answered);
        maker.wait(ticksPerSecond);
        QVERIFY(maker.session().tick() > answered);
    }

    void aWidenedAnswerCoversOtherThings() {
        Maker maker(court());
        serveIntoWall(maker);
        maker.drag(maker.thing("ball"), {-2, -2});
        maker.click("Same for anything else");
        maker.click("Done");
        QVERIFY2(maker.rules().contains("runs into anything"), qPrintable(maker.rules()));
    }

    void aQuestionPutOffCanBeAskedFromTheList() {
        Maker maker(court());
        serveIntoWall(maker);
        maker.click("Not now");
        maker.wait(2 * ticksPerSecond);
        QCOMPARE(maker.state(), Playback::State::Playing);
        maker.click("The ball ran into the wall.");
        QCOMPARE(maker.question().about.event.cause, Cause::Blocked);
    }

    void tryItListsEventsInPlaceOfAsking() {
        Maker maker(court());
        maker.click("Try it");
        maker.type(Qt::Key_Left);
        maker.wait(ticksPerSecond);
        QCOMPARE(maker.state(), Playback::State::Playing);

        maker.click("You pressed Left.");
        maker.drag(maker.thing("paddle"), {-1, 0});
        maker.click("Done");
        QVERIFY(maker.rules().contains("When you press Left"));
        QVERIFY(!maker.sees("You pressed Left."));
    }

    void aWayToWinIsTaughtFromTheStrip() {
        Maker maker(court());
        serveIntoWall(maker);
        maker.drag(maker.thing("ball"), {-2, -2});
        maker.click("Done");
        maker.waitForQuestion();
        maker.use("Delete", maker.question().about.event.other);
        maker.click("Done");
        maker.click("a way to win");
        Maker::choose("no brick is left");
        maker.click("Win");
        maker.click("Done");
        QVERIFY(maker.rules().contains("When no brick is left"));
        QVERIFY(!maker.sees("a way to win"));
    }

    void aRunawayRulePausesAndIsNamed() {
        Maker maker(toyGame({"o  ", "   "}));
        maker.click("Play");
        maker.waitForQuestion();
        maker.drag(maker.thing("ball"), {1, 0});
        maker.click("Done, and keep going");
        // First for the edge, and then for the start of that very dot.
        for (int answers = 0; answers < 2; ++answers) {
            maker.waitForQuestion();
            maker.pickKind("dot");
            maker.clickOn(Area{{2, 1}, {}});
            maker.click("Done");
        }
        QCOMPARE(maker.state(), Playback::State::RanAway);
        QVERIFY(maker.sees("too much happen at once"));
        QVERIFY(!maker.clock().isRunning());
    }
};

UNDERSTUDY_SUITE(QuestionsTest)

} // namespace understudy

#include "questions_test.moc"
