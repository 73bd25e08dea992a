#include "tests/app/window/board_maker.h"
#include "tests/support/suite.h"

#include <QApplication>

namespace understudy {

class BoardKeysTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void spaceDrawsOneThingOrWhileHeldAStroke() {
        BoardMaker maker({"    ", "    "});
        typeKeys({Qt::Key_Space, Qt::Key_Down, Qt::Key_Right});
        maker.press(Qt::Key_Space);
        maker.type(Qt::Key_End);
        maker.release(Qt::Key_Space);
        QCOMPARE(maker.rows(), "#   | ###");
        QCOMPARE(maker.undoSteps(), 2);
        QVERIFY(maker.isDrawing());
    }

    void aBoxTakesASpaceAtEachCornerAndEscDropsIt() {
        BoardMaker maker({"    ", "    ", "    "});
        typeKeys({Qt::Key_R, Qt::Key_Space, Qt::Key_Right, Qt::Key_Escape});
        QCOMPARE(maker.undoSteps(), 0);
        typeKeys({Qt::Key_Space, Qt::Key_End, Qt::Key_PageDown});
        QVERIFY(maker.view().accessibleDescription().contains("3 by 3"));
        maker.type(Qt::Key_Space);
        QCOMPARE(maker.rows(), " ###| # #| ###");
    }

    void theCellIsDescribed() {
        BoardMaker maker({" *   "});
        maker.type(Qt::Key_Right);
        QCOMPARE(maker.view().accessibleDescription(), "Column 2, row 1: ball on floor");
        typeKeys({Qt::Key_Right, Qt::Key_T});
        QCOMPARE(maker.view().accessibleDescription(), "Column 3, row 1: empty");
        maker.type(Qt::Key_Space);
        QCOMPARE(maker.view().accessibleDescription(), "Column 3, row 1: wall (facing right)");
    }

    void thingsAreSelectedMovedCopiedAndDeleted() {
        BoardMaker maker({"#o   ", "     "});
        typeKeys({Qt::Key_S, Qt::Key_Space, Qt::Key_Right, Qt::Key_Space});
        maker.type(Qt::Key_C, Qt::ControlModifier);
        typeKeys({Qt::Key_Space, Qt::Key_Down, Qt::Key_Space, Qt::Key_X});
        QCOMPARE(maker.rows(), "     |o#   ");
        maker.type(Qt::Key_V, Qt::ControlModifier);
        typeKeys({Qt::Key_End, Qt::Key_Space});
        QCOMPARE(maker.rows(), "     |o# #o");
        maker.type(Qt::Key_A, Qt::ControlModifier);
        maker.type(Qt::Key_Delete);
        QCOMPARE(maker.rows(), "     |     ");
        maker.type(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(maker.rows(), "     |o# #o");
    }

    void enterReachesTheGroundBeneathAThing() {
        const BoardMaker maker({"*"});
        maker.type(Qt::Key_Return);
        QWidget* menu = QApplication::activePopupWidget();
        QVERIFY(menu != nullptr);
        for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Return})
            QTest::keyClick(menu, key);
        QCOMPARE(maker.rows(), "o");
    }

    void theBoardIsResizedAndZoomed() {
        BoardMaker maker(QStringList(30, QString(60, '#')));
        maker.type(Qt::Key_Left, Qt::ControlModifier);
        maker.type(Qt::Key_Down, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(maker.board().size, (Size{61, 29}));
        QVERIFY(maker.rows().startsWith(" #"));

        typeKeys({Qt::Key_Home, Qt::Key_Equal, Qt::Key_Equal, Qt::Key_Equal});
        QVERIFY(!maker.view().camera().visible().contains({{60, 28}, {}}));
        typeKeys({Qt::Key_End, Qt::Key_PageDown});
        QVERIFY(maker.view().camera().visible().contains({{60, 28}, {}}));
        maker.type(Qt::Key_Left, Qt::AltModifier);
        QVERIFY(!maker.view().camera().visible().contains({{60, 28}, {}}));
    }

    void tabReachesEveryControlAndEachHasAName() {
        BoardMaker maker({"  "});
        for (const auto* button : maker.editor().findChildren<QAbstractButton*>())
            if (button->isVisible()) {
                QVERIFY(!button->accessibleName().isEmpty());
                tabTo(button->accessibleName());
            }
        tabTo("Things");
        typeKeys({Qt::Key_Down, Qt::Key_Return});
        tabTo("Board");
        maker.type(Qt::Key_Space);
        QCOMPARE(maker.rows(), "o ");
    }

    void theToolsKeysAreTheGamesAgainOutsideDrawMode() {
        BoardMaker maker({" o "});
        maker.type(Qt::Key_D, Qt::ControlModifier);
        QVERIFY(!maker.isDrawing());
        maker.type(Qt::Key_Delete);
        maker.type(Qt::Key_E);
        QCOMPARE(maker.editor().desk().tool(), BoardToolId::Brush);
        QCOMPARE(maker.state(), Playback::State::Playing);
        QCOMPARE(maker.rows(), " o ");
    }
};

UNDERSTUDY_SUITE(BoardKeysTest)

} // namespace understudy

#include "board_keys_test.moc"
