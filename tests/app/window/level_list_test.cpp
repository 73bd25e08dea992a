#include "tests/app/window/board_maker.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QInputDialog>

namespace understudy {
namespace {

/// Levels called a, b, c and so on.
Game letteredLevels(int count) {
    Game game = boardGame({"#o"});
    Board board = *game.levels.front();
    game.levels.clear();
    for (int level = 0; level < count; ++level) {
        board.title = std::string(1, static_cast<char>('a' + (level % 26)));
        game.levels.emplace_back(board);
    }
    return game;
}

std::string levelTitles(const Maker& maker) {
    std::string titles;
    for (const Shared<Board>& level : maker.session().game().levels)
        titles += level->title;
    return titles;
}

void dragLevelRow(const Maker& maker, int row, QPoint by) {
    const auto& rows = widgetNamed<QListWidget>(maker.studio(), "Levels");
    const QPoint from = rows.visualItemRect(rows.item(row)).center();
    QTest::mousePress(rows.viewport(), Qt::LeftButton, {}, from);
    QTest::mouseMove(rows.viewport(), from + by);
    rows.viewport()->repaint();
    QTest::mouseRelease(rows.viewport(), Qt::LeftButton, {}, from + by);
}

} // namespace

class LevelListTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aNewLevelIsEmptyAndReadyToDrawOn() {
        BoardMaker maker(letteredLevels(2));
        maker.click("New level");
        QVERIFY(maker.isDrawing());
        QCOMPARE(maker.session().level(), 1U);
        QCOMPARE(maker.rows(), "  ");
        maker.pickLevel(2);
        QCOMPARE(maker.board().title, "b");
        QVERIFY(maker.isDrawing());
    }

    void levelsAreDraggedIntoOrderButNotByASlip() {
        const BoardMaker maker(letteredLevels(3));
        dragLevelRow(maker, 1, {3, -6});
        QCOMPARE(maker.session().level(), 1U);
        QCOMPARE(maker.undoSteps(), 0);
        dragLevelRow(maker, 0, {0, 110});
        QCOMPARE(levelTitles(maker), "bca");
        dragLevelRow(maker, 1, {0, -200});
        QCOMPARE(levelTitles(maker), "cba");
        QCOMPARE(maker.undoSteps(), 2);
    }

    void theKeyboardPicksMovesCopiesAndDeletes() {
        const BoardMaker maker(letteredLevels(3));
        tabTo("Levels");
        typeKeys({Qt::Key_Up, Qt::Key_Down});
        QCOMPARE(maker.session().level(), 1U);
        QCOMPARE(maker.state(), Playback::State::Paused);
        maker.type(Qt::Key_Down, Qt::ControlModifier);
        QCOMPARE(levelTitles(maker), "acb");
        maker.type(Qt::Key_Insert, Qt::ShiftModifier);
        QCOMPARE(maker.session().game().levels.size(), 4U);
        typeKeys({Qt::Key_Delete, Qt::Key_Delete, Qt::Key_Delete, Qt::Key_Delete});
        QCOMPARE(levelTitles(maker), "a");
    }

    void aDeletedLevelComesBackWithUndo() {
        const BoardMaker maker(letteredLevels(3));
        maker.pickLevel(1);
        maker.click("Change this level");
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_D);
        QCOMPARE(levelTitles(maker), "ac");
        maker.click("Undo");
        QVERIFY(maker.session().game() == letteredLevels(3));
        QCOMPARE(widgetNamed<QListWidget>(maker.studio(), "Levels").currentItem()->text(), "2. b");
    }

    void aTitleIsPlainText() {
        const BoardMaker maker(letteredLevels(1));
        tabTo("Levels");
        maker.type(Qt::Key_F2);
        auto& field = widgetNamed<QLineEdit>(*maker.studio().findChild<QInputDialog*>(), "name");
        field.selectAll();
        QTest::keyClicks(&field, "<b>Cave %1");
        QTest::keyClick(&field, Qt::Key_Return);
        const QListWidgetItem* row = widgetNamed<QListWidget>(maker.studio(), "Levels").item(0);
        QCOMPARE(row->text(), "1. <b>Cave %1");
        QVERIFY(row->toolTip().contains("&lt;b&gt;"));
    }

    void theLastOfAThousandLevelsCanBePicked() {
        const BoardMaker maker(letteredLevels(1000));
        maker.pickLevel(999);
        QCOMPARE(maker.session().level(), 999U);
    }

    void aThumbnailFollowsTheDrawing() {
        const BoardMaker maker({"  "});
        QWidget* rows = widgetNamed<QListWidget>(maker.studio(), "Levels").viewport();
        const QImage empty = rows->grab().toImage();
        maker.clickAt({0, 0});
        QVERIFY(rows->grab().toImage() != empty);
        maker.click("Undo");
        QCOMPARE(rows->grab().toImage(), empty);
    }
};

UNDERSTUDY_SUITE(LevelListTest)

} // namespace understudy

#include "level_list_test.moc"
