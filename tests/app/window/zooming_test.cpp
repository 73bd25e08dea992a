#include "tests/app/window/maker.h"
#include "tests/support/quests.h"
#include "tests/support/suite.h"

#include <QScrollBar>

namespace understudy {
namespace {

void turnStageWheel(Stage& stage, QPoint at, int steps) {
    QWheelEvent turn(at, stage.mapToGlobal(at), {}, {0, steps * QWheelEvent::DefaultDeltasPerStep}, {}, {},
                     Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(&stage, &turn);
}

bool isWhollySeen(const Stage& stage, Area area) {
    return stage.view().seen().adjusted(-1, -1, 1, 1).contains(stage.view().rectOf(area));
}

Game unfollowed(Game game) {
    game.presentation.follows.reset();
    return game;
}

} // namespace

class ZoomingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theWheelZoomsAboutThePointerAndFitGoesBack() {
        Maker maker(unfollowed(wideQuest(60)));
        Stage& stage = maker.stage();
        const double fitted = stage.view().cell();
        const Cell cell{33, 36};
        const QPoint at = maker.pointOf({cell, {}});
        turnStageWheel(stage, at, 7);
        QVERIFY(stage.view().cell() > 3 * fitted);
        QCOMPARE(stage.cellAt(at), cell);
        maker.click("Whole board");
        QCOMPARE(stage.view().cell(), fitted);
        turnStageWheel(stage, at, -3);
        QCOMPARE(stage.view().cell(), fitted);
    }

    void theViewIsMovedByKeysByDraggingAndByScrollBars() {
        Maker maker(wideQuest(60));
        Stage& stage = maker.stage();
        const auto corner = [&] { return stage.view().seenCells().at; };
        const Cell first = corner();
        maker.type(Qt::Key_Down, Qt::AltModifier);
        QCOMPARE(corner(), (first + Cell{0, 2}));

        const QPoint from = stage.rect().center();
        QTest::mousePress(&stage, Qt::RightButton, {}, from);
        QTest::mouseMove(&stage, from - QPoint(qRound(3 * stage.view().cell()), 0));
        QTest::mouseRelease(&stage, Qt::RightButton);
        QCOMPARE(corner(), (first + Cell{3, 2}));

        widgetNamed<QScrollBar>(stage, "left and right").triggerAction(QScrollBar::SliderToMinimum);
        QCOMPARE(corner(), (Cell{0, first.y + 2}));
        const double cell = stage.view().cell();
        maker.type(Qt::Key_Minus, Qt::ControlModifier);
        QVERIFY(stage.view().cell() < cell);
        maker.type(Qt::Key_9, Qt::ControlModifier);
        QCOMPARE(corner(), first);
    }

    void revealScrollsNoFartherThanItMust() {
        Maker maker(wideQuest(60));
        Stage& stage = maker.stage();
        const Area seen = stage.view().seenCells();
        stage.reveal(maker.thing("hero").area());
        QCOMPARE(stage.view().seenCells(), seen);
        stage.reveal({{50, 30}, {}});
        QCOMPARE(stage.view().seenCells().right(), 52);
        stage.reveal({{0, 0}, {}});
        QCOMPARE(stage.view().board().topLeft(), stage.view().seen().topLeft());
        QCOMPARE(stage.cellAt(stage.view().seen().bottomRight() + QPointF(2, -9)), std::nullopt);
    }

    void theCameraTakesTheViewBackAsPlayGoesOn() {
        Maker maker(wideQuest(60));
        maker.stage().reveal({{0, 0}, {}});
        maker.click("Try it");
        maker.press(Qt::Key_Right);
        maker.wait(2 * ticksPerSecond);
        QCOMPARE(maker.thing("hero").cell(), (Cell{42, 30}));
        QVERIFY(isWhollySeen(maker.stage(), maker.thing("hero").area().grown(2)));
    }

    void aQuestionShowsAllThatItIsAbout() {
        Maker maker(wideQuest(60));
        const double cell = maker.stage().view().cell();
        maker.click("Play");
        maker.waitForQuestion();
        QCOMPARE(maker.question().about.event.cast().size(), 2U);
        for (const Thing& thing : maker.question().about.event.cast())
            QVERIFY(isWhollySeen(maker.stage(), thing.area()));
        maker.click("Done");
        QCOMPARE(maker.stage().view().cell(), cell);
    }

    void aDragEndsUnderThePointerThoughTheViewMoves() {
        Maker maker(wideQuest(60));
        Stage& stage = maker.stage();
        maker.click("Show something");
        const Thing hero = maker.thing("hero");
        QTest::mousePress(&stage, Qt::LeftButton, {}, maker.pointOf(hero.area()));
        const Area goal = hero.area().moved({12, 0});
        stage.reveal(goal);
        QTest::mouseMove(&stage, maker.pointOf(goal));
        QTest::mouseRelease(&stage, Qt::LeftButton, {}, maker.pointOf(goal));
        QCOMPARE(maker.thing("hero").area(), goal);
    }

    void drawModeHasTheZoomKeysToItself() {
        Maker maker(wideQuest(60));
        maker.click("Draw");
        const double drawn = maker.studio().controls().editor->view().camera().cell();
        maker.type(Qt::Key_Plus, Qt::ControlModifier);
        QVERIFY(maker.studio().controls().editor->view().camera().cell() > drawn);
        QCOMPARE(maker.stage().zoom(), std::nullopt);
    }

    void aScrolledPictureLooksLikeAFreshOneAndHoldsOnlyWhatIsSeen() {
        const Rulebook rules(wideQuest(60));
        const World world = beginLevel(rules.game().levels.front(), rules.game(), 1, {});
        const Frame frame = frameOf(world, rules, std::nullopt);
        SpriteCache sprites;
        sprites.restyle({rules.game().kinds, 8});
        RestingLayer kept;
        for (const Area seen : {Area{{3, 3}, {10, 8}}, Area{{4, 3}, {11, 9}}, Area{{9, 7}, {10, 8}},
                                Area{{10, 8}, {2, 2}}, Area{{13, 8}, {2, 2}}, Area{{40, 50}, {10, 8}}}) {
            const QImage picture = kept.update(seen, frame, world, rules, sprites);
            QCOMPARE(picture.size(), QSize(seen.size.width, seen.size.height) * 8);
            QCOMPARE(picture, RestingLayer().update(seen, frame, world, rules, sprites));
        }
    }
};

UNDERSTUDY_SUITE(ZoomingTest)

} // namespace understudy

#include "zooming_test.moc"
