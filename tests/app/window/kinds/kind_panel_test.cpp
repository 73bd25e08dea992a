#include "tests/app/window/kinds/kind_maker.h"
#include "tests/app/window/replies.h"
#include "tests/support/suite.h"

#include <QMenu>

namespace understudy {
namespace {

void retypeName(const KindPanel& panel, const QString& name) {
    QTest::mouseClick(&widgetNamed<QLineEdit>(panel, "Name"), Qt::LeftButton);
    typeKey(Qt::Key_A, Qt::ControlModifier);
    typeKey(Qt::Key_Backspace);
    typeText(name);
}

QListWidget& thingsList(Maker& maker) { return widgetNamed<QListWidget>(maker.window(), "Things"); }

void checkThatLeftMoves(Maker& maker, const std::string& kind) {
    maker.click("Try it");
    const int before = maker.thing(kind).cell().x;
    maker.tap(Qt::Key_Left);
    QCOMPARE(maker.thing(kind).cell().x, before - 1);
}

} // namespace

class KindPanelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void renamingAKindKeepsItsRulesAndShowsTheNameAsItIs() {
        Maker maker(court());
        teachLeftKey(maker);
        retypeName(openPanel(maker, "paddle"), "<b>bat & co");
        typeKey(Qt::Key_Return);
        QCOMPARE(thingsList(maker).currentItem()->text(), "<b>bat & co");
        QVERIFY(thingsList(maker).currentItem()->toolTip().contains("&lt;b&gt;"));
        checkThatLeftMoves(maker, "<b>bat & co");
        QVERIFY(maker.sees("the <b>bat & co steps left"));
    }

    void aNameThatIsLeftHalfTypedGoesToTheKindThatItWasFor() {
        Maker maker(court());
        const KindPanel& panel = openPanel(maker, "ball");
        retypeName(panel, "puck");
        maker.pickKind("pit");
        QCOMPARE(maker.session().game().kinds.at(3).name, "puck");
        QCOMPARE(widgetNamed<QLineEdit>(panel, "Name").text(), "pit");
    }

    void undoWorksFromWithinAFieldAndTheFieldFollows() {
        Maker maker(court());
        const KindPanel& panel = openPanel(maker, "ball");
        retypeName(panel, "puck");
        typeKey(Qt::Key_Return);
        typeKey(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(maker.session().game() == court());
        QCOMPARE(widgetNamed<QLineEdit>(panel, "Name").text(), "ball");
    }

    void refusalsShowByTheFieldAndChangeNothing() {
        Maker maker(court());
        const KindPanel& panel = openPanel(maker, "ball");
        retypeName(panel, "wall");
        typeKey(Qt::Key_Return);
        QVERIFY(showsWords(panel, "There is already a thing called"));
        retypeName(panel, " ");
        typeKey(Qt::Key_Return);
        QVERIFY(showsWords(panel, "a name cannot be empty"));

        tabTo("Cells wide");
        typeText("40");
        typeKey(Qt::Key_Return);
        const auto& width = widgetNamed<QDoubleSpinBox>(panel, "Cells wide");
        QVERIFY(showsWords(panel, "would not fit on level 1"));
        QVERIFY(widgetNamed<SentenceLabel>(panel, "would not fit").y() > width.parentWidget()->y());
        QCOMPARE(width.value(), 1);
        QVERIFY(!maker.session().canUndo());
    }

    void everyFieldWorksByKeyboardAndIsOneStep() {
        Maker maker(court());
        openPanel(maker, "ball");
        tabTo("Cells tall");
        typeText("2");
        tabTo("Speed");
        typeText(QLocale().toString(12.5));
        for (const char* flag : {"Solid", "Backdrop", "Hidden", "Turns"}) {
            tabTo(flag);
            typeKey(Qt::Key_Space);
        }
        QVERIFY(kindCalled(maker, "ball") == (Kind{"ball", {}, {1, 2}, 12'500, true, true, true, true}));
        for (int step = 0; step < 6; ++step)
            maker.click("Undo");
        QVERIFY(maker.session().game() == court());
        QVERIFY(!findButton(maker.window(), "Solid")->isChecked());
    }

    void kindsJoinANewFamilyAndThenThatOne() {
        Maker maker(court());
        const KindPanel& panel = openPanel(maker, "wall");
        Maker::click(panel, "Family: None");
        Maker::choose("A new family");
        returnTo(maker);
        typeText("<i>block");
        typeKey(Qt::Key_Return);
        maker.pickKind("brick");
        Maker::click(panel, "Family: None");
        Maker::choose("<i>block");
        QCOMPARE(maker.session().game().membersOf(Group::of(FamilyId{0})).size(), 2);
        Maker::click(panel, "Family: <i>block");
        Maker::choose("No family");
        QVERIFY(!kindCalled(maker, "brick").family);
    }

    void aNewPictureShowsOnTheRuleCards() {
        Maker maker(court());
        teachLeftKey(maker);
        auto& words = widgetNamed<SentenceLabel>(maker.card("paddle"), "paddle");
        const QImage before = words.grab().toImage();
        Maker::click(openPanel(maker, "paddle"), "Change picture");
        frontDialog();
        typeText("log");
        typeKey(Qt::Key_Return);
        QCOMPARE(kindCalled(maker, "paddle").picture, "log");
        QVERIFY(words.grab().toImage() != before);
    }

    void deletingSaysWhichRulesGoSparesTheRestAndCanBeUndone() {
        Maker maker(court());
        teachLeftKey(maker);
        const Game taught = maker.session().game();
        const KindPanel& panel = openPanel(maker, "paddle");
        Maker::click(panel, "Delete");
        QVERIFY(showsWords(frontDialog(), "When you press Left, the paddle steps left"));
        Maker::click(frontDialog(), "Delete it");
        QVERIFY(!maker.rules().contains("paddle"));
        maker.click("Undo");
        QVERIFY(maker.session().game() == taught);

        maker.pickKind("brick");
        Maker::click(panel, "Delete");
        Maker::click(frontDialog(), "Delete it");
        returnTo(maker);
        QCOMPARE(thingsList(maker).count(), 4);
        maker.pickKind("ball");
        QCOMPARE(widgetNamed<QLineEdit>(panel, "Name").text(), "ball");
        checkThatLeftMoves(maker, "paddle");
    }

    void theShelfsMenuDuplicatesAndADoubleClickEdits() {
        Maker maker(court());
        QListWidget& things = thingsList(maker);
        const QPoint ball = things.visualItemRect(things.item(3)).center();
        QContextMenuEvent ask(QContextMenuEvent::Mouse, ball, things.viewport()->mapToGlobal(ball));
        QCoreApplication::sendEvent(things.viewport(), &ask);
        QVERIFY(QApplication::activePopupWidget());
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_U);
        QCOMPARE(things.currentItem()->text(), "ball 2");

        returnTo(maker);
        QTest::mouseClick(things.viewport(), Qt::LeftButton, {}, ball);
        QTest::mouseDClick(things.viewport(), Qt::LeftButton, {}, ball);
        typeText("puck");
        typeKey(Qt::Key_Return);
        QCOMPARE(things.item(3)->text(), "puck");
    }

    void whileDrawingTheShelfNeverLetsGo() {
        Maker maker(court());
        openPanel(maker, "ball");
        maker.pickKind("ball");
        QVERIFY(maker.studio().selection().kind() == KindId{3});
        tabTo("Things");
        typeKey(Qt::Key_Down);
        QVERIFY(maker.studio().selection().kind() == KindId{4});
        typeKey(Qt::Key_Delete);
        QVERIFY(showsWords(frontDialog(), "Delete the pit?"));
        typeKey(Qt::Key_Escape);
        QVERIFY(maker.session().game() == court());
    }
};

UNDERSTUDY_SUITE(KindPanelTest)

} // namespace understudy

#include "kind_panel_test.moc"
