#include "tests/app/window/board_maker.h"
#include "tests/support/suite.h"

namespace understudy {

class DrawModeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aNewGameOpensReadyToDrawOn() {
        BoardMaker maker;
        maker.click("New game");
        QVERIFY(maker.isDrawing());
        QVERIFY(maker.rows().remove('|').trimmed().isEmpty());
        QVERIFY(!maker.studio().document().hasUnsavedWork());
        maker.click("Play");
        QVERIFY(maker.sees("nothing on this board"));
        maker.click("Draw");
        maker.pickKind("hero");
        maker.clickAt({2, 3});
        maker.click("Play");
        maker.waitForQuestion();
        QCOMPARE(maker.thing("hero").cell(), (Cell{2, 3}));
    }

    void theShortcutForNewLeavesTheKeysOnTheBoard() {
        BoardMaker maker;
        maker.type(Qt::Key_N, Qt::ControlModifier);
        maker.walkTo({1, 0});
        maker.type(Qt::Key_Space);
        QVERIFY(maker.rows().startsWith(" # "));
    }

    void whateverPlaysOrTeachesEndsTheDrawing_data() {
        QTest::addColumn<QString>("button");
        for (const char* button : {"Draw", "Play", "Step", "Try it", "Show something", "When"})
            QTest::newRow(button) << button;
    }

    void whateverPlaysOrTeachesEndsTheDrawing() {
        QFETCH(const QString, button);
        BoardMaker maker({" o "});
        maker.clickAt({0, 0});
        Maker::click(maker.studio().transport(), button);
        QVERIFY(!maker.isDrawing());
        QVERIFY(maker.stage().isVisible());
        QCOMPARE(maker.stage().scene().world.thingsOf(KindId{0}).size(), 1U);
        QVERIFY(!maker.studio().selection().kind());
    }

    void rulesSurviveEditsAndPlayingLosesNone() {
        BoardMaker maker(court());
        teachLeftKey(maker);
        const QString taught = maker.rules();
        maker.click("Draw");
        maker.clickAt({2, 4});
        maker.click("Add a column on the left");
        const QString drawn = maker.rows();
        const int start = maker.thing("paddle").cell().x;

        maker.click("Play");
        maker.tap(Qt::Key_Left);
        QCOMPARE(maker.thing("paddle").cell().x, start - 1);
        maker.click("Draw");
        QCOMPARE(maker.rows(), drawn);
        QCOMPARE(maker.rules(), taught);
    }

    void oneHistoryRunsThroughDrawingAndTeaching() {
        BoardMaker maker(court());
        maker.click("Draw");
        maker.clickAt({2, 4});
        teachLeftKey(maker);
        maker.click("Draw");
        maker.click("Remove the top row");
        const Game made = maker.session().game();

        maker.click("Undo");
        QVERIFY(maker.isDrawing());
        maker.click("Undo");
        QVERIFY(maker.session().question() != nullptr && !maker.isDrawing());
        while (maker.session().canUndo())
            maker.click("Undo");
        QVERIFY(maker.session().game() == court());
        while (maker.session().canRedo())
            maker.click("Redo");
        QVERIFY(maker.session().game() == made);
    }

    void anUndoDuringAStrokeDropsTheStroke() {
        BoardMaker maker({"   "});
        maker.click("Add a row at the bottom");
        maker.holdThrough({{0, 1}, {2, 0}});
        maker.type(Qt::Key_Z, Qt::ControlModifier);
        maker.letGo({2, 0});
        QCOMPARE(maker.rows(), "   ");
        QVERIFY(maker.session().canRedo());
    }

    void theBrushOutlivesItsKind() {
        BoardMaker maker({"  "});
        maker.holdThrough({{0, 0}});
        maker.studio().document().send(Edit(edit::DeleteKind{KindId{0}}));
        maker.letGo({0, 0});
        maker.clickAt({1, 0});
        QCOMPARE(maker.rows(), " o");
    }
};

UNDERSTUDY_SUITE(DrawModeTest)

} // namespace understudy

#include "draw_mode_test.moc"
