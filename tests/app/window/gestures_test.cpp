#include "app/window/look/theme.h"
#include "tests/app/window/maker.h"
#include "tests/support/suite.h"

#include <QApplication>

namespace understudy {
namespace {

template <typename Shown> const Shown& lastGesture(const Maker& maker) {
    const std::vector<Gesture>& gestures = maker.question().sketch.gestures();
    return std::get<Shown>(gestures.at(gestures.size() - 1));
}

/// A hero that will cross a dot and leave the board on the right.
Game lane() { return toyGame({"        ", "  @ .   ", "        "}); }

void runOntoDot(Maker& maker) {
    maker.click("Play");
    maker.waitForQuestion();
    maker.drag(maker.thing("hero"), {1, 0});
    maker.click("Done, and keep going");
    maker.waitForQuestion();
}

} // namespace

class GesturesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aClickThatSlipsIsNoDrag() {
        Maker maker(court());
        serveIntoWall(maker);
        const QPoint ball = maker.pointOf(maker.thing("ball").area());
        QTest::mousePress(&maker.stage(), Qt::LeftButton, {}, ball);
        QTest::mouseMove(&maker.stage(), ball + QPoint(4, 3));
        QTest::mouseRelease(&maker.stage(), Qt::LeftButton, {}, ball + QPoint(9, 3));
        QVERIFY(maker.question().sketch.gestures().empty());
    }

    void aThingNeedNotBeHitExactly() {
        Maker maker(court());
        serveIntoWall(maker);
        const Thing ball = maker.thing("ball");
        const QRectF rect = maker.stage().view().rectOf(ball.area());
        maker.click("Delete");
        QTest::mouseClick(&maker.stage(), Qt::LeftButton, {},
                          QPointF(rect.left() - 12, rect.center().y()).toPoint());
        QCOMPARE(lastGesture<gesture::Delete>(maker).object, ball.id);
    }

    void aDragLeavesTheBoardByTwoCellsAtMost() {
        Maker maker(court());
        serveIntoWall(maker);
        maker.drag(maker.thing("ball"), {9, 0});
        QCOMPARE(lastGesture<gesture::Drag>(maker).path.back().x, 12.0);
    }

    void stopIsOneClick() {
        Maker maker(court());
        serveIntoWall(maker);
        maker.use("Stop", maker.thing("ball"));
        QCOMPARE(lastGesture<gesture::Drag>(maker).path.size(), 1U);
        maker.click("Done");
        QVERIFY2(maker.rules().contains("stops"), qPrintable(maker.rules()));
    }

    void aClickOnStackedThingsAsksWhich() {
        Maker maker(lane());
        runOntoDot(maker);
        const Thing dot = maker.thing("dot");
        maker.click("Delete");
        maker.clickOn(dot.area());
        QVERIFY(maker.question().sketch.gestures().empty());
        Maker::choose("dot");
        QCOMPARE(lastGesture<gesture::Delete>(maker).object, dot.id);
    }

    void aDragTakesTheMoverFromAStackUnlessToldOtherwise() {
        Maker maker(lane());
        runOntoDot(maker);
        const Thing dot = maker.thing("dot");
        maker.drag(dot, {0, 1});
        QCOMPARE(lastGesture<gesture::Drag>(maker).object, maker.thing("hero").id);

        maker.click("Take back");
        maker.clickOn(dot.area());
        Maker::choose("dot");
        maker.drag(dot, {0, 1});
        QCOMPARE(lastGesture<gesture::Drag>(maker).object, dot.id);
    }

    void aSmallThingIsPickedFromALargeOne() {
        Maker maker(toyGame({"        ", " o ===  "}, "[]", R"({"paddle": {"solid": false}})"));
        maker.click("Play");
        maker.waitForQuestion();
        maker.drag(maker.thing("paddle"), {-1, 0});
        maker.click("Done, and keep going");
        maker.waitForQuestion();
        QCOMPARE(maker.question().about.event.mover.id, maker.thing("paddle").id);
        maker.drag(maker.thing("ball"), {0, -1});
        QCOMPARE(lastGesture<gesture::Drag>(maker).object, maker.thing("ball").id);
    }

    void putSnapsToHome() {
        Maker maker(court());
        serveIntoWall(maker);
        const Thing ball = maker.thing("ball");
        const QPoint nearHome =
            maker.pointOf({ball.home, {}}) + QPoint(qRound(maker.stage().view().cell() * 0.7), 0);
        maker.click("Put");
        QTest::mousePress(&maker.stage(), Qt::LeftButton, {}, maker.pointOf(ball.area()));
        QTest::mouseRelease(&maker.stage(), Qt::LeftButton, {}, nearHome);
        QCOMPARE(lastGesture<gesture::Put>(maker).at, ball.home);
    }

    void aClickOnTheFarEdgeWraps() {
        Maker maker(lane());
        runOntoDot(maker);
        maker.click("Done");
        maker.waitForQuestion();
        QCOMPARE(maker.question().about.event.cause, Cause::Edge);
        maker.click("Put");
        maker.clickOn(Area{{0, 1}, {}});
        maker.click("Done");
        QCOMPARE(maker.thing("hero").cell().y, 1);
        QVERIFY(maker.thing("hero").cell().x <= 1);
    }

    void addAndChangeTakeTheKindFromTheShelf() {
        Maker maker(court());
        serveIntoWall(maker);
        maker.click("Add");
        maker.clickOn(Area{{3, 4}, {}});
        QVERIFY(maker.sees("Pick it from the list on the left"));

        maker.pickKind("brick");
        maker.clickOn(Area{{3, 4}, {}});
        QCOMPARE(lastGesture<gesture::Add>(maker), (gesture::Add{maker.thing("brick").kind, {3, 4}}));

        const Thing ball = maker.thing("ball");
        maker.use("Change", ball);
        QCOMPARE(lastGesture<gesture::Change>(maker), (gesture::Change{ball.id, maker.thing("brick").kind}));
        QVERIFY(maker.sees("Change ball into brick"));
    }

    void aNewCounterBeginsWhereTheMakerSays() {
        Maker maker(court());
        serveIntoWall(maker);
        maker.count({.counter = "lives", .amount = -1, .start = 5});
        QVERIFY(maker.sees("Take 1 from lives"));
        maker.click("Done");
        QCOMPARE(maker.session().game().counters.back(), (Counter{"lives", 5}));
        QCOMPARE(maker.stage().scene().frame.tallies.back(), (Tally{"lives", 4}));
    }

    void losingShowsOnTheStageAndSpacePlaysAgain() {
        Maker maker(court());
        serveIntoWall(maker);
        maker.click("Lose");
        maker.type(Qt::Key_Return);
        QVERIFY(showsWords(maker.stage(), "Game over"));
        QVERIFY(!maker.clock().isRunning());
        maker.type(Qt::Key_Space);
        QCOMPARE(maker.state(), Playback::State::GettingReady);
        QCOMPARE(maker.session().tick(), 0);
    }

    void winningLeadsToTheNextLevel() {
        Game game = court();
        game.levels.push_back(game.levels.front());
        Maker maker(game);
        serveIntoWall(maker);
        maker.click("Win");
        maker.click("Done");
        maker.click("Next level");
        QCOMPARE(maker.session().level(), 1U);
    }

    void theRarerToolsAreUnderMore() {
        Maker maker(court());
        serveIntoWall(maker);
        const Thing ball = maker.thing("ball");
        QVERIFY(!maker.sees("Faster"));

        maker.pickTool("Turn");
        maker.drag(ball, {-1, 0});
        QCOMPARE(lastGesture<gesture::Turn>(maker), (gesture::Turn{ball.id, {-1, 0}}));
        maker.use("Faster", ball);
        QCOMPARE(lastGesture<gesture::Pace>(maker).percent, gesture::Pace::oneClick);
        maker.use("Slower", ball);
        QCOMPARE(lastGesture<gesture::Pace>(maker).percent, -gesture::Pace::oneClick);

        const Thing paddle = maker.thing("paddle");
        maker.pickTool("Attach");
        maker.dragThrough(ball, {paddle.cell()});
        QCOMPARE(lastGesture<gesture::Attach>(maker), (gesture::Attach{ball.id, paddle.id}));
    }

    void allOfTheseGoesOnADeletedThing() {
        Maker maker(court());
        serveIntoWall(maker);
        const Thing brick = maker.thing("brick");
        maker.use("Delete", brick);
        maker.use("All of these", brick);
        maker.click("Done");
        QVERIFY(maker.session().world().thingsOf(brick.kind).empty());
    }

    void theDiceLeaveAPlaceToChance() {
        Maker maker(court());
        serveIntoWall(maker);
        maker.pickKind("brick");
        maker.clickOn(Area{{3, 4}, {}});
        maker.pickTool("Dice");
        maker.clickOn(Area{{3, 4}, {}});
        Maker::choose("anywhere in this row");
        QCOMPARE(lastGesture<gesture::Dice>(maker).how, gesture::Dice::How::InRow);
        maker.click("Done");
        QVERIFY2(maker.rules().contains("row"), qPrintable(maker.rules()));
    }

    void aThingHasCountersOfItsOwn() {
        Maker maker(court());
        serveIntoWall(maker);
        const Thing ball = maker.thing("ball");
        maker.count({.counter = "bumps", .amount = 1, .object = ball.id});
        QVERIFY(maker.sees("Click the thing whose own bumps changes"));
        maker.clickOn(ball);
        QCOMPARE(lastGesture<gesture::Count>(maker).object, ball.id);

        maker.click("Done");
        maker.click("Pause");
        const QRectF place = maker.stage().view().rectOf(ball.area());
        const QPoint tag(qRound(place.center().x()), qRound(place.top()) - 24);
        QVERIFY(maker.stage().grab().toImage().pixelColor(tag) != hue::covered);
        maker.clickOn(ball.area());
        QCOMPARE(maker.stage().grab().toImage().pixelColor(tag), hue::covered);
    }

    void aSweepAddsOrDeletesManyAndIsTakenBackAsOne() {
        Maker maker(court());
        serveIntoWall(maker);
        const Thing brick = maker.thing("brick");
        const auto bricks = [&] { return maker.session().world().thingsOf(brick.kind).size(); };
        maker.pickTool("Delete");
        maker.drag(brick, {4, 0});
        QCOMPARE(bricks(), 4U);

        maker.pickKind("brick");
        maker.drag(brick, {2, 0});
        QCOMPARE(bricks(), 7U);
        maker.click("Take back");
        QCOMPARE(bricks(), 4U);
        maker.click("Take back");
        QCOMPARE(bricks(), 9U);
    }

    void aRefusedGestureSaysWhy() {
        Maker maker(court());
        serveIntoWall(maker);
        const Gesture impossible = gesture::Delete{ObjectId{9999}};
        const std::string reason = Session(maker.session()).apply(impossible).error().message;
        QVERIFY(!maker.studio().document().send(impossible));
        QVERIFY(maker.sees(QString::fromStdString(reason)));
    }
};

UNDERSTUDY_SUITE(GesturesTest)

} // namespace understudy

#include "gestures_test.moc"
