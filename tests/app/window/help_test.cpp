#include "app/window/help/guide.h"
#include "app/window/help/manual_window.h"
#include "tests/app/window/board_maker.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QRegularExpression>
#include <QScrollBar>

namespace understudy {
namespace {

/// Clicks whatever the guide has put its ring round, as a newcomer would.
void followRing(Maker& maker, const QString& told) {
    need(maker.sees(told), "The guide does not say: " + told);
    const QWidget* ring = maker.studio().findChild<Guide*>()->ring();
    need(ring != nullptr, "The guide points at nothing");
    const QPoint middle = ring->geometry().center();
    QWidget* under = maker.studio().childAt(middle);
    QTest::mouseClick(under, Qt::LeftButton, {}, under->mapFrom(&maker.studio(), middle));
    QCoreApplication::processEvents();
}

void askAbout(Maker& maker, Qt::Key key) {
    maker.type(key);
    maker.waitForQuestion();
}

void teachOpposites(Maker& maker, Qt::Key key, Cell way, Qt::Key opposite) {
    askAbout(maker, key);
    need(maker.sees("drag the frog one square"), "The guide does not say to drag");
    maker.drag(maker.thing("frog"), way);
    followRing(maker, "Press Done");
    maker.wait(2 * ticksPerSecond);
    askAbout(maker, opposite);
    followRing(maker, "it has guessed");
    maker.wait(2 * ticksPerSecond);
}

void drawTheFirstBoard(BoardMaker& maker) {
    maker.click("Make your first game");
    need(maker.sees("Click on the board"), "The guide does not say where");
    maker.clickAt({3, 3});
    followRing(maker, "Pick the apple");
    for (const int column : {5, 6, 7})
        maker.clickAt({column, 3});
    followRing(maker, "Press Play");
    maker.waitForQuestion();
    followRing(maker, "Nothing here moves by itself");
}

} // namespace

class HelpTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void doingWhatTheGuideSaysMakesAGame() {
        BoardMaker maker;
        drawTheFirstBoard(maker);
        QVERIFY(maker.sees("Press an arrow key"));
        teachOpposites(maker, Qt::Key_Right, {1, 0}, Qt::Key_Left);
        teachOpposites(maker, Qt::Key_Up, {0, -1}, Qt::Key_Down);
        QVERIFY(maker.sees("Steer it onto"));
        maker.wait(2 * ticksPerSecond);
        maker.tap(Qt::Key_Right);
        askAbout(maker, Qt::Key_Right);
        followRing(maker, "Pick the Delete tool");
        maker.clickOn(maker.thing("apple"));
        followRing(maker, "worth a point");
        maker.click("Count it");
        followRing(maker, "the whole rule");
        maker.wait(2 * ticksPerSecond);
        maker.tap(Qt::Key_Right);
        askAbout(maker, Qt::Key_Right);
        followRing(maker, "Press Win");
        followRing(maker, "press Done");
        QVERIFY(maker.sees("You made a game!"));
        maker.studio().document().markKept(maker.pathOf("first.understudy"));
        QTRY_VERIFY(maker.sees("It is saved. Share"));
        QCOMPARE(maker.session().world().standing, Standing::Won);
        QCOMPARE(maker.session().world().counters.front(), 3);
    }

    void theGuideLeadsBackFromAWrongAnswerAndCanBeSkipped() {
        BoardMaker maker;
        drawTheFirstBoard(maker);
        askAbout(maker, Qt::Key_Right);
        maker.click("Done");
        followRing(maker, "press Undo");
        QVERIFY(maker.sees("drag the frog one square"));
        maker.click("Skip the guide");
        QVERIFY(!maker.sees("Step 4"));
        QCOMPARE(maker.question().about.event.cause, Cause::Press);
    }

    void theManualIsUnderF1WithItsPicturesAndLinks() {
        BoardMaker maker;
        maker.type(Qt::Key_F1);
        auto& page = widgetNamed<ManualPage>(maker.window(), "The manual");
        const QString source = QString::fromStdString(projectFile("docs/manual.md"));
        QCOMPARE(page.headings().size(), source.count("\n## "));
        for (const QRegularExpressionMatch& link : QRegularExpression(R"(\]\(([^)#]+))").globalMatch(source))
            QVERIFY2(QFile::exists(":/docs/" + link.captured(1)), qPrintable(link.captured(1)));

        QTest::keyClicks(&widgetNamed<QLineEdit>(maker.window(), "Search the manual"), "that was wrong");
        QCOMPARE(page.textCursor().selectedText(), "That was wrong");

        const QSizeF size = page.document()->size();
        const double margin = page.headings().front().blockFormat().topMargin();
        for (const QRegularExpressionMatch& link :
             QRegularExpression(R"(\]\(#([a-z-]+))").globalMatch(source)) {
            page.verticalScrollBar()->setValue(0);
            page.setSource(page.source().resolved(QUrl('#' + link.captured(1))));
            QVERIFY2(page.verticalScrollBar()->value() > 0, qPrintable(link.captured(1)));
            QCOMPARE(page.document()->size(), size);
            page.backward();
            QCOMPARE(page.headings().front().blockFormat().topMargin(), margin);
        }
    }
};

UNDERSTUDY_SUITE(HelpTest)

} // namespace understudy

#include "help_test.moc"
