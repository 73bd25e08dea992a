#include "tests/app/window/board_maker.h"
#include "tests/support/suite.h"

#include <QDialog>

namespace understudy {

class BoardToolsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aQuickStrokeHasNoGapsAndIsOneStep() {
        BoardMaker maker({"     ", "     ", "     "});
        maker.holdThrough({{0, 0}, {4, 0}, {4, 2}});
        QCOMPARE(maker.rowsOf(*maker.editor().pointer().shownBoard()), "#####|    #|    #");
        QCOMPARE(maker.rows(), "     |     |     ");
        maker.letGo({4, 2});
        QCOMPARE(maker.rows(), "#####|    #|    #");

        maker.stroke({{0, 0}, {2, 0}});
        QCOMPARE(maker.undoSteps(), 1);
        maker.click("Undo");
        QCOMPARE(maker.rows(), "     |     |     ");
    }

    void aClickThatSlipsIsStillAClick() {
        BoardMaker maker({"   "});
        const QPoint nearEdge = ((maker.pointAt({0, 0}) + maker.pointAt({1, 0})) / 2) - QPoint(3, 0);
        QTest::mousePress(&maker.view(), Qt::LeftButton, {}, nearEdge);
        QTest::mouseMove(&maker.view(), nearEdge + QPoint(7, 2));
        QTest::mouseRelease(&maker.view(), Qt::LeftButton, {}, nearEdge + QPoint(7, 2));
        QCOMPARE(maker.rows(), "#  ");
    }

    void linesBoxesAndFillsDrawTheirShapes() {
        BoardMaker maker({"     ", "     ", "     ", "     "});
        maker.click("Box");
        maker.stroke({{-1, -1}, {1, 1}, {3, 3}});
        QCOMPARE(maker.rows(), "#### |#  # |#  # |#### ");
        maker.click("Fill");
        maker.pickKind("floor");
        maker.clickAt({1, 1});
        QCOMPARE(maker.rows(), "#### |#..# |#..# |#### ");
        maker.click("Line");
        maker.pickKind("ball");
        maker.stroke({{0, 0}, {4, 0}, {2, 2}});
        QCOMPARE(maker.rows(), "o### |#*.# |#.*# |#### ");
        maker.click("Box");
        maker.click("Filled");
        maker.stroke({{4, 3}, {2, 1}});
        QCOMPARE(maker.rows(), "o### |#**oo|#.*oo|##ooo");
    }

    void aFillOfLargeThingsSparesItsWalls() {
        BoardMaker maker({"#       #"});
        maker.pickKind("paddle");
        maker.click("Fill");
        maker.clickAt({6, 0});
        QCOMPARE(maker.rows(), "#=  =   #");
    }

    void theEraserTakesOneLayerAtATime() {
        BoardMaker maker({"**#"});
        maker.click("Eraser");
        maker.stroke({{0, 0}, {2, 0}, {0, 0}});
        QCOMPARE(maker.rows(), ".. ");
        maker.clickAt({0, 0});
        QCOMPARE(maker.rows(), " . ");
    }

    void thePickerTakesKindAndFacing() {
        BoardMaker maker({"   "});
        maker.pickKind("ball");
        maker.click("Facing");
        maker.click("Facing");
        maker.clickAt({0, 0});
        const Pile placed = maker.board().at({0, 0}).pieces;
        QCOMPARE(placed.at(0).facing, (Cell{0, 1}));

        maker.pickKind("wall");
        maker.clickAt({1, 0});
        QVERIFY(maker.board().at({1, 0}).pieces.at(0).facing.isZero());
        maker.click("Picker");
        maker.clickAt({0, 0});
        maker.clickAt({2, 0});
        QCOMPARE(maker.board().at({2, 0}).pieces, placed);
    }

    void eachOfStackedThingsCanBeHad() {
        BoardMaker maker({"#  "});
        maker.pickKind("ball");
        maker.click("On top");
        maker.clickAt({0, 0});
        QCOMPARE(maker.rows(), "&  ");

        maker.click("Select");
        maker.clickAt({0, 0});
        Maker::choose("wall");
        maker.stroke({{0, 0}, {2, 0}});
        QCOMPARE(maker.rows(), "o #");

        maker.click("Undo");
        maker.click("Eraser");
        maker.clickAt({0, 0});
        Maker::choose("wall");
        QCOMPARE(maker.rows(), "o  ");
    }

    void aSelectionMovesFlipsAndStaysOnTheBoard() {
        BoardMaker maker({"#o   ", "#    ", "     "});
        maker.click("Select");
        maker.stroke({{0, 0}, {1, 1}});
        maker.stroke({{0, 0}, {2, 1}, {0, 0}});
        QCOMPARE(maker.undoSteps(), 0);
        maker.stroke({{0, 0}, {6, 1}});
        QCOMPARE(maker.rows(), "     |   #o|   # ");
        maker.click("Mirror");
        QCOMPARE(maker.rows(), "     |   o#|    #");
        maker.click("Flip");
        QCOMPARE(maker.rows(), "     |    #|   o#");
        Maker::click(maker.editor(), "Delete");
        QCOMPARE(maker.rows(), "     |     |     ");
        QCOMPARE(maker.undoSteps(), 4);
    }

    void whatIsCutCanBePastedOnAnotherLevel() {
        BoardMaker maker({"#o  "});
        maker.click("Select");
        maker.stroke({{0, 0}, {1, 0}});
        maker.click("Cut");
        QCOMPARE(maker.rows(), "    ");
        maker.click("New level");
        maker.click("Paste");
        maker.clickAt({3, 0});
        QCOMPARE(maker.rows(), "  #o");
        QCOMPARE(maker.rowsOf(*maker.session().game().levels.front()), "    ");
    }

    void theBoardGrowsAndShrinksOnEverySide() {
        BoardMaker maker({"#o"});
        for (const char* side : {"Add a row at the top", "Add a column on the left",
                                 "Add a column on the right", "Add a row at the bottom"})
            maker.click(side);
        QCOMPARE(maker.rows(), "    | #o |    ");
        for (const char* side : {"Remove the top row", "Remove the left column", "Remove the left column",
                                 "Remove the right column", "Remove the bottom row"})
            maker.click(side);
        QCOMPARE(maker.rows(), "o");
        maker.click("Remove the top row");
        QVERIFY(maker.sees("A board is from 1 to"));
        while (maker.session().canUndo())
            maker.click("Undo");
        QCOMPARE(maker.rows(), "#o");
    }

    void theSizeCanBeTyped() {
        BoardMaker maker({"o"});
        maker.click("Size of the board");
        const auto& dialog = *maker.editor().findChild<QDialog*>();
        widgetNamed<QSpinBox>(dialog, "Columns").setValue(5);
        widgetNamed<QSpinBox>(dialog, "Rows").setValue(2);
        Maker::pickOption(dialog, "Where columns", 2);
        Maker::pickOption(dialog, "Where rows", 1);
        Maker::click(dialog, "OK");
        QCOMPARE(maker.rows(), "     |  o  ");
    }

    void theWheelZoomsAboutTheMouseAndTheMiddleButtonPans() {
        BoardMaker maker(QStringList(100, QString(200, ' ')));
        const BoardCamera& camera = maker.view().camera();
        const QPoint point = maker.pointAt({90, 50});
        QWheelEvent turn(point, point, {}, {0, 8 * 120}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&maker.view(), &turn);
        QVERIFY(camera.visible().size.width < 50);
        QCOMPARE(camera.cellAt(point), (Cell{90, 50}));

        const QPoint further = maker.pointAt({93, 48});
        QTest::mousePress(&maker.view(), Qt::MiddleButton, {}, point);
        QTest::mouseMove(&maker.view(), further);
        QTest::mouseRelease(&maker.view(), Qt::MiddleButton, {}, further);
        QTest::mouseClick(&maker.view(), Qt::LeftButton, {}, further);
        QVERIFY(maker.board().at({90, 50}).has(KindId{0}));
        maker.click("Whole board");
        QCOMPARE(camera.visible(), maker.board().area());
    }

    void aPictureThatIsPatchedLooksLikeOneDrawnAfresh() {
        Game game = boardGame(QStringList(40, QString(70, '.')));
        BoardPicture patched;
        const Area area{{5, 3}, {60, 35}};
        const std::vector<Edit> edits{edit::Paint{0, {KindId{3}}, {{31, 5}, {3, 33}}},
                                      edit::Paint{0, {KindId{1}, {0, 1}}, {{33, 5}}, true},
                                      edit::Erase{0, {{31, 5}}}, edit::Resize{0, 1}};
        for (const Edit& change : edits) {
            const QImage before = patched.update(game.levels.front(), game.kinds, area, 16).copy();
            game = must(edited(game, change));
            const QImage after = patched.update(game.levels.front(), game.kinds, area, 16);
            QVERIFY(after != before);
            QCOMPARE(after, BoardPicture().update(game.levels.front(), game.kinds, area, 16));
        }
    }
};

UNDERSTUDY_SUITE(BoardToolsTest)

} // namespace understudy

#include "board_tools_test.moc"
