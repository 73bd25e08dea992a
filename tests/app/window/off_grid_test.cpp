#include "app/window/tools/picking.h"
#include "core/model/fixed.h"
#include "tests/app/window/kinds/kind_maker.h"
#include "tests/support/suite.h"

#include <cmath>

namespace understudy {
namespace {

constexpr auto fallingHero = R"({"hero": {"motion": "physical"}})";

Game yard(std::string_view patch = "{}") {
    Rows rows(7, std::string(14, ' '));
    rows.emplace_back("   @          ");
    rows.emplace_back("##############");
    return toyGame(rows, "[]", patch);
}

/// A small round ball above a paddle, both free.
Game freeCourt() {
    return toyGame(
        {"            ", "            ", "  o         ", "            ", "     ===    ", "            "},
        "[]",
        R"({"ball": {"motion": "free", "shape": "round", "size": [0.4, 0.4]}, "paddle": {"motion": "free"}})");
}

void askAboutStart(Maker& maker) {
    maker.click("Play");
    maker.waitForQuestion();
}

void beginPlaying(Maker& maker) {
    askAboutStart(maker);
    maker.click("Done");
    maker.wait(2 * ticksPerSecond);
}

void askAboutKey(Maker& maker, Qt::Key key) {
    maker.type(key);
    maker.waitForQuestion();
}

/// Up and over to the right, by a hand that shakes and hurries.
std::vector<Spot> wobblyArc(Spot from, double height) {
    constexpr int points = 40;
    std::vector<Spot> arc;
    arc.reserve(points);
    for (int point = 1; point <= points; ++point) {
        const double part = std::pow(1.0 * point / points, 1.3);
        arc.push_back({from.x + (4 * part) + (0.1 * std::sin(point * 1.7)),
                       from.y - (4 * height * part * (1 - part)) + (0.1 * std::cos(point * 2.3))});
    }
    return arc;
}

/// Holds Space for a whole jump from the ground, and returns the cells that the hero rose.
double heightOfJump(Maker& maker) {
    maker.wait(3 * ticksPerSecond);
    const Fixed ground = maker.thing("hero").position.y;
    Fixed top = ground;
    maker.press(Qt::Key_Space);
    for (int frame = 0; frame < ticksPerSecond; ++frame) {
        maker.wait(1);
        top = std::min(top, maker.thing("hero").position.y);
    }
    maker.release(Qt::Key_Space);
    return realOf(ground - top);
}

template <typename Sort> Sort lastShown(const Maker& maker) {
    need(!maker.question().sketch.gestures().empty(), "Nothing has been shown");
    return std::get<Sort>(maker.question().sketch.gestures().back());
}

template <typename Placing> bool placesAt(const Placing& gesture, Spot wanted) {
    return Point::of(gesture.at) + gesture.fine == pointOf(wanted);
}

} // namespace

/// Choosing a motion on the panel, and showing things that are off the grid.
class OffGridTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aJumpIsTaughtByDrawingIt() {
        constexpr double drawn = 4;
        Maker maker(yard());
        Maker::click(openPanel(maker, "hero"), "Falls and bumps");
        beginPlaying(maker);
        askAboutKey(maker, Qt::Key_Space);
        QVERIFY(maker.sees("draw its jump"));
        maker.dragAlong(maker.thing("hero"), wobblyArc(spotOf(maker.thing("hero").position), drawn));
        maker.click("Done");
        QVERIFY2(maker.rules().contains("jumps"), qPrintable(maker.rules()));
        const double reached = heightOfJump(maker);
        QVERIFY2(std::abs(reached - drawn) < 0.05 * drawn, qPrintable(QString::number(reached)));
    }

    void aJumpIsTaughtWithoutAMouse() {
        Maker maker(yard(fallingHero));
        beginPlaying(maker);
        askAboutKey(maker, Qt::Key_Space);
        typeKeys(
            {Qt::Key_Tab, Qt::Key_Space, Qt::Key_Up, Qt::Key_Up, Qt::Key_Up, Qt::Key_Space, Qt::Key_Return});
        const double reached = heightOfJump(maker);
        QVERIFY2(std::abs(reached - 3) < 0.15, qPrintable(QString::number(reached)));
    }

    void thePanelShowsOnlyWhatAppliesToTheMotion() {
        Maker maker(yard());
        const KindPanel& panel = openPanel(maker, "hero");
        Maker::click(panel, "More about it");
        QVERIFY(!findButton(panel, "Waits")->visibleRegion().isEmpty());
        const auto offers = [&](const QString& name) { return findButton(panel, name) != nullptr; };
        QVERIFY(offers("Waits") && !offers("Shape") && !offers("Tumbles") && !offers("One-way"));
        Maker::click(panel, "Glides freely");
        QVERIFY(offers("Shape: Box") && !offers("Weight") && !offers("Tumbles"));
        Maker::click(panel, "Falls and bumps");
        Maker::click(panel, "Solid");
        QVERIFY(offers("Weight") && offers("Bounce") && offers("Grip") && offers("Tumbles") &&
                offers("One-way"));
    }

    void whatIsChosenInWordsReachesTheKindAndCanBeUndone() {
        Maker maker(yard(fallingHero));
        const KindPanel& panel = openPanel(maker, "hero");
        for (const auto& [quality, step] :
             {std::pair("Shape", "On wheels"), std::pair("Weight", "Floats"),
              std::pair("Bounce", "Super bouncy"), std::pair("Grip", "Slippery")}) {
            Maker::click(panel, quality);
            Maker::choose(step);
        }
        Maker::click(*widgetNamed<QDoubleSpinBox>(panel, "Cells wide").parentWidget(), "Less");
        Maker::click(*widgetNamed<QDoubleSpinBox>(panel, "Cells tall").parentWidget(), "More");
        const Kind chosen = kindCalled(maker, "hero");
        QVERIFY(chosen.shape == Shape::Cart && chosen.stuff == (Stuff{0, 100, 0}));
        QVERIFY(chosen.size == (Size{1, 2}) && chosen.trim == (Cell{200, 800}));

        Maker::click(panel, "Hops on the grid");
        QVERIFY(kindCalled(maker, "hero").trim.isZero());
        maker.click("Undo");
        QVERIFY(kindCalled(maker, "hero") == chosen);
        QCOMPARE(widgetNamed<QDoubleSpinBox>(panel, "Cells tall").value(), 1.2);
        QVERIFY(findButton(panel, "Falls and bumps")->isChecked());
    }

    void putGoesBetweenCellsButIsDrawnToThemAndToMiddles() {
        Maker maker(freeCourt());
        askAboutStart(maker);
        maker.pickTool("Put");
        const auto put = [&](Spot wanted, Qt::KeyboardModifiers modifiers) {
            maker.dragAlong(maker.thing("ball"), {wanted}, modifiers);
            return lastShown<gesture::Put>(maker);
        };
        QVERIFY(placesAt(put({9.41, 0.94}, {}), {9.4, 1}));
        QVERIFY(placesAt(put({4.07, 0.94}, Qt::ShiftModifier), {4.07, 0.94}));
        maker.dragAlong(maker.thing("paddle"), {{7.5, 4.04}});
        QVERIFY(placesAt(put({8.56, 3.3}, {}), {8.5, 3.3}));
    }

    void addGoesBetweenCellsOnlyForWhatIsOffTheGrid() {
        Maker maker(freeCourt());
        askAboutStart(maker);
        for (const auto& [kind, placed] : {std::pair("ball", Spot{9.3, 1.4}), std::pair("dot", Spot{9, 1})}) {
            maker.pickKind(kind);
            maker.traceThrough({maker.stage().view().pointOf({9.8, 1.9})});
            QVERIFY(placesAt(lastShown<gesture::Add>(maker), placed));
        }
    }

    void turnGoesToAnyAngleButIsDrawnToNeatOnes() {
        Maker maker(freeCourt());
        askAboutStart(maker);
        maker.pickTool("Turn");
        for (const auto& [pulled, meant] : {std::pair(-32, -30), std::pair(68, 68), std::pair(174, 180)}) {
            const Thing ball = maker.thing("ball");
            maker.dragAlong(ball, {spotOf(ball.position + unitAt(fixedOf(pulled)))});
            const auto turn = lastShown<gesture::Turn>(maker);
            QCOMPARE(qRound(realOf(degreesOf(unitOf(turn.facing)))) + turn.slant, meant);
        }
    }

    void aThingAttachedToAnEmptyPlaceFollowsTheMouse() {
        Maker maker(freeCourt());
        askAboutStart(maker);
        maker.pickTool("Attach");
        maker.dragAlong(maker.thing("paddle"), {{8, 1}});
        QVERIFY(maker.sees("to the mouse pointer"));
        maker.click("Done");
        maker.wait(2 * ticksPerSecond);
        maker.hoverAt(maker.stage().view().pointOf({9.25, 4.5}));
        maker.wait(2 * ticksPerSecond);
        QVERIFY(std::abs(realOf(maker.thing("paddle").centre().x) - 9.25) < 0.1);
    }

    void pickingGoesByExactShapes() {
        Maker maker(freeCourt());
        askAboutStart(maker);
        maker.pickTool("Put");
        maker.dragAlong(maker.thing("ball"), {{5.45, 3.6}}, Qt::ShiftModifier);
        const Viewport view = maker.stage().view();
        const auto picked = [&](Spot spot) { return thingsAt(view.pointOf(spot), maker.question(), view); };
        // Both of these are in the ball's cell and the paddle's, but only the first is on the ball.
        QCOMPARE(picked({5.95, 4.1}).size(), 2U);
        QVERIFY(picked({5.55, 4.5}) == std::vector{maker.thing("paddle")});
    }

    void theKeyboardPicksUpASmallThingThatIsBetweenCells() {
        Maker maker(freeCourt());
        askAboutStart(maker);
        maker.pickTool("Put");
        maker.dragAlong(maker.thing("ball"), {{8.45, 1.45}}, Qt::ShiftModifier);
        maker.pickTool("Move");
        typeKeys({Qt::Key_Tab, Qt::Key_N, Qt::Key_Space, Qt::Key_Left, Qt::Key_Left, Qt::Key_Space});
        QVERIFY(lastShown<gesture::Drag>(maker).path.back() == (Spot{6.45, 1.45}));
    }

    void theFirstQuestionOfALongLevelDoesNotZoomOutToFarScenery() {
        const std::string air(100, ' ');
        Maker maker(
            toyGame({air + " ", "@" + air, air + "#"}, "[]",
                    R"({"hero": {"motion": "physical"}, "camera": {"follows": "hero", "view": [12, 3]}})"));
        askAboutStart(maker);
        QVERIFY(maker.stage().view().seenCells().size.width < 20);
    }

    void aDrawnLineBecomesWhatIsPicked() {
        Maker maker(yard(fallingHero));
        beginPlaying(maker);
        const Viewport view = maker.stage().view();
        maker.traceThrough({view.pointOf({6, 2}), view.pointOf({8, 3}), view.pointOf({11, 3})});
        maker.waitForQuestion();
        maker.click("The line becomes…");
        Maker::choose("brick");
        maker.pickKind("crate");
        QCOMPARE(maker.question().sketch.gestures().size(), 1U);
        QVERIFY(maker.sees("The line becomes crate"));
        maker.click("Done");
        QVERIFY(maker.thing("crate").isPiece());
    }
};

UNDERSTUDY_SUITE(OffGridTest)

} // namespace understudy

#include "off_grid_test.moc"
