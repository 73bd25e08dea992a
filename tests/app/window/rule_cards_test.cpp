#include "tests/app/window/maker.h"
#include "tests/support/suite.h"

#include <QEnterEvent>
#include <QTextDocumentFragment>
#include <QWindow>

namespace understudy {
namespace {

void teachBounce(Maker& maker) {
    serveIntoWall(maker);
    maker.drag(maker.thing("ball"), {-2, -2});
    maker.click("Done");
    maker.click("Pause");
}

Game stepper() {
    Maker maker(court());
    teachLeftKey(maker);
    maker.tap(Qt::Key_Right);
    maker.click("Yes, like this");
    return maker.session().game();
}

} // namespace

class RuleCardsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aNewCardIsHighlightedAndQuietOnesAreFolded() {
        Maker maker(court());
        teachBounce(maker);
        QCOMPARE(maker.card("it bounces").property("look").toString(), "fresh");
        QCOMPARE(maker.card("When the ball starts").property("look").toString(), "panel");
        QVERIFY(!maker.sees("When the wall starts"));
        maker.click("Rules where nothing happens");
        QVERIFY(maker.sees("When the wall starts"));
    }

    void pointingAtACardOutlinesWhatItCovers() {
        Maker maker(court());
        teachBounce(maker);
        QEnterEvent enter({}, {}, {});
        QCoreApplication::sendEvent(&maker.card("it bounces"), &enter);
        QCOMPARE(maker.stage().scene().outlined.size(), 2U);
        QEvent leave(QEvent::Leave);
        QCoreApplication::sendEvent(&maker.card("it bounces"), &leave);
        QVERIFY(maker.stage().scene().outlined.empty());
    }

    void anotherReadingCanBeChosen() {
        Maker maker(court());
        teachBounce(maker);
        const RuleCard& card = maker.card("it bounces");
        const QString other = QString::fromStdString(card.card().alternatives.at(0).text());
        Maker::click(card, "Other readings");
        Maker::click(card, other);
        QVERIFY(maker.rules().contains(other));
        QVERIFY(!maker.rules().contains("it bounces"));
    }

    void showingAgainReplacesTheRule() {
        Maker maker(court());
        teachBounce(maker);
        Maker::click(maker.card("it bounces"), "Examples");
        Maker::click(maker.card("it bounces"), "Show again");
        maker.use("Delete", maker.thing("ball"));
        maker.click("Done");
        QVERIFY(maker.card("runs into the wall").accessibleName().contains("disappears"));
        QVERIFY(!maker.rules().contains("it bounces"));
    }

    void aForgottenRuleComesBackWithUndo() {
        Maker maker(court());
        teachBounce(maker);
        Maker::click(maker.card("it bounces"), "Forget");
        QVERIFY(!maker.sees("it bounces"));
        maker.click("Undo");
        QVERIFY(maker.sees("it bounces"));
        maker.click("Redo");
        QVERIFY(!maker.sees("it bounces"));
    }

    void undoingAnAnswerAsksItAgain() {
        Maker maker(court());
        teachBounce(maker);
        maker.type(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(maker.sees("The ball ran into the wall."));
        QVERIFY(!maker.rules().contains("it bounces"));
        maker.type(Qt::Key_Y, Qt::ControlModifier);
        QVERIFY(maker.rules().contains("it bounces"));
    }

    void aCardLightsUpAsItFires() {
        Maker maker(stepper());
        maker.click("Try it");
        QVERIFY(!maker.card("press Left").isLit());
        maker.type(Qt::Key_Left);
        maker.wait(1);
        QVERIFY(maker.card("press Left").isLit());
        QVERIFY(!maker.card("press Right").isLit());
    }

    void aNumberIsChangedInPlace() {
        Maker maker(court());
        serveIntoWall(maker);
        maker.drag(maker.thing("ball"), {-2, -2});
        maker.count({.counter = "score", .amount = 10});
        maker.click("Done");
        const RuleCard& card = maker.card("10 is added");
        Maker::click(card, "Numbers");
        Maker::click(card, "More");
        QVERIFY2(maker.rules().contains("11 is added"), qPrintable(maker.rules()));

        Maker::typeNumber(card, "score", 25);
        QTest::keyClick(&widgetNamed<QDoubleSpinBox>(card, "score"), Qt::Key_Return);
        QVERIFY(maker.sees("25 is added"));
        maker.click("Undo");
        QCOMPARE(widgetNamed<QDoubleSpinBox>(card, "score").value(), 11);
    }

    void aClickOnAThingListsItsRulesWhichCanBeCopied() {
        Maker maker(court());
        teachBounce(maker);
        maker.clickOn(maker.thing("paddle").area());
        QVERIFY(maker.sees("Rules about the paddle"));
        QVERIFY(!showsWords(*maker.studio().controls().cards, "it bounces"));

        maker.clickOn(maker.thing("wall").area());
        maker.click("Copy its rules");
        Maker::choose("paddle");
        QVERIFY2(maker.rules().contains("runs into the paddle, it bounces"), qPrintable(maker.rules()));
        maker.click("All rules");
        QVERIFY(maker.sees("When the ball starts"));
    }

    void aDoubtIsOfferedWithoutPausing() {
        Maker maker(toyGame({"#########", "#       #", "#    o  #", "#       #", "#       #", "#########"}));
        maker.click("Play");
        maker.waitForQuestion();
        maker.drag(maker.thing("ball"), {1, -1});
        maker.click("Done, and keep going");
        maker.waitForQuestion();
        maker.drag(maker.thing("ball"), {1, 1});
        maker.click("Done, and keep going");
        maker.wait(4 * ticksPerSecond);
        QVERIFY(maker.sees("I wasn't sure"));
        QCOMPARE(maker.state(), Playback::State::Playing);

        const QString before = maker.rules();
        maker.click("Use that");
        QVERIFY(maker.rules() != before);
        QVERIFY(!maker.sees("I wasn't sure"));
    }

    void namesAreNeverMarkup() {
        Game game = court();
        const QString name = "<h1>a&b</h1>{0}%1";
        game.title = "<i>x</i>[*]";
        game.kinds.at(numberOf(*game.kindNamed("ball"))).name = name.toStdString();
        Maker maker(game);
        maker.click("Play");
        maker.waitForQuestion();
        maker.drag(maker.thing(name.toStdString()), {2, -2});
        maker.click("Done, and keep going");

        const auto* words = maker.card(name).findChild<SentenceLabel*>();
        SentenceLabel asLong;
        asLong.setSentence(
            {QString(words->accessibleName()).replace('<', '=').replace('>', '=').toStdString()}, game);
        asLong.ensurePolished();
        QVERIFY(words->sizeHint().width() >= asLong.sizeHint().width());
        QVERIFY(words->sizeHint().height() < 2 * asLong.sizeHint().height());
        const QListWidgetItem* item = widgetNamed<QListWidget>(maker.window(), "Things").item(3);
        QCOMPARE(QTextDocumentFragment::fromHtml(item->toolTip()).toPlainText(), name);
        QCOMPARE(maker.window().windowHandle()->title(), "<i>x</i>[*]* – Understudy");
    }
};

UNDERSTUDY_SUITE(RuleCardsTest)

} // namespace understudy

#include "rule_cards_test.moc"
