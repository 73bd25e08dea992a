#include "app/window/play/player_window.h"
#include "app/window/settings/game_settings.h"
#include "tests/app/window/replies.h"
#include "tests/support/quests.h"
#include "tests/support/suite.h"

namespace understudy {
namespace {

template <typename Window> Window& openedWindow(Maker& maker) {
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    auto* window = maker.window().findChild<Window*>();
    need(window != nullptr && QTest::qWaitForWindowActive(window), "That window did not open");
    return *window;
}

template <typename Window> Window& openByButton(Maker& maker, const QString& button) {
    maker.click(button);
    return openedWindow<Window>(maker);
}

void typeIn(const QWidget& window, Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
    QTest::keyClick(window.focusWidget(), key, modifiers);
}

void walkRightIn(QWidget& window, Maker& maker) {
    QTest::keyPress(window.focusWidget(), Qt::Key_Right);
    maker.wait(ticksPerSecond + 10);
    QTest::keyRelease(window.focusWidget(), Qt::Key_Right);
}

void tabOnTo(const QWidget& window, const QString& name) {
    for (int tabs = 0; tabs < 40 && window.focusWidget()->accessibleName() != name; ++tabs)
        typeIn(window, Qt::Key_Tab);
    need(window.focusWidget()->accessibleName() == name, "Tab does not reach " + name);
}

void playForTwenty(Maker& maker) {
    auto& window = openByButton<PlayerWindow>(maker, "Whole game");
    Maker::click(window, "Play");
    walkRightIn(window, maker);
    Maker::click(window, "Close");
}

bool hasOnlyPlainLabels(const QWidget& window) {
    return std::ranges::all_of(window.findChildren<QLabel*>(), [](const QLabel* label) {
        return label->textFormat() == Qt::PlainText || !label->text().contains('<');
    });
}

} // namespace

class WholeGameTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theWholeGameIsPlayedByKeyboardFromItsTitleToItsEnding() {
        Game game = quest({"@.o", "@.o"});
        Board cave = *game.levels.back();
        cave.title = "<b>The cave";
        game.levels.back() = Shared(cave);
        Maker maker(game);
        maker.type(Qt::Key_F5);
        auto& window = openedWindow<PlayerWindow>(maker);
        QVERIFY(showsWords(window, "<b>Quest</b> & co"));
        QVERIFY(showsWords(window, "Find the <i>ball</i>."));
        QVERIFY(showsWords(window, "Your key is →."));
        typeIn(window, Qt::Key_Return);
        QVERIFY(showsWords(window, "Level 1 of 2"));
        walkRightIn(window, maker);
        QVERIFY(showsWords(window, "Next level"));
        QVERIFY(!maker.clock().isRunning());
        typeIn(window, Qt::Key_Space);
        QVERIFY(showsWords(window, "<b>The cave"));
        walkRightIn(window, maker);
        QVERIFY(showsWords(window, "Score: 20"));
        QVERIFY(showsWords(window, "New best!"));
        QVERIFY(hasOnlyPlainLabels(window));
        typeIn(window, Qt::Key_Home, Qt::ControlModifier);
        QVERIFY(showsWords(window, "Best score: 20"));
        QCOMPARE(maker.session().tick(), 0);
    }

    void theButtonsPauseRestartAndFillTheScreen() {
        Maker maker(quest({"@.    "}));
        auto& window = openByButton<PlayerWindow>(maker, "Whole game");
        Maker::click(window, "Play");
        Maker::click(window, "Play");
        maker.wait(5);
        Maker::click(window, "Pause");
        QVERIFY(showsWords(window, "Paused"));
        maker.wait(5);
        QCOMPARE(window.player().world().tick, 5);
        Maker::click(window, "Restart level");
        QCOMPARE(window.player().world().tick, 0);
        Maker::click(window, "Full screen");
        QVERIFY(window.isFullScreen());
        typeIn(window, Qt::Key_Escape);
        QVERIFY(!window.isFullScreen());
        typeIn(window, Qt::Key_F11);
        QVERIFY(window.isFullScreen());
        QVERIFY(!maker.window().isFullScreen());
    }

    void aHeldKeyGoesAsFarOnAnyDisplay() {
        for (const int hertz : {30, 144}) {
            FrameClock clock(FrameClock::Driven::ByHand);
            PlayerWindow window(quest({"@          "}), clock);
            window.show();
            QTest::keyClick(&window, Qt::Key_Space);
            QTest::keyPress(&window, Qt::Key_Right);
            for (int frame = 0; frame < hertz; ++frame)
                clock.advance(Duration((1'000'000 / hertz) + 1));
            QCOMPARE(pictureOf(window.player().world(), window.player().rules().game()), "      @    ");
        }
    }

    void theLongestWordsLeaveThePlayButtonInView() {
        Game game = quest({"@o"});
        game.title = QString("Long ").repeated(40).toStdString();
        game.presentation.about = QString("Once upon a time.\n").repeated(27).toStdString();
        FrameClock clock(FrameClock::Driven::ByHand);
        PlayerWindow window(game, clock);
        window.resize(window.minimumSize());
        window.show();
        QVERIFY(showsWords(window, "Once upon"));
        const QAbstractButton* play = findButton(window, "Play");
        QCOMPARE(play->visibleRegion().boundingRect(), play->rect());
    }

    void aBestScoreSurvivesSavingAndBelongsToOneGame() {
        Maker maker(quest({"@..o"}));
        playForTwenty(maker);
        const QString path = maker.pathOf("quest.understudy");
        Document& document = maker.studio().document();
        writeText(path, "");
        document.markKept(path);
        const Game first = document.game();
        QCOMPARE(BestScore(path, first).value(), 20);
        document.send(Edit{edit::Describe{"Another name", {}, first.counters}});
        document.markKept(path);
        QCOMPARE(BestScore(path, document.game()).value(), 20);
        QCOMPARE(BestScore(path, first).value(), 0);

        const QString other = maker.pathOf("other.understudy");
        writeText(other, "");
        QCOMPARE(BestScore(other, document.game()).value(), 0);
        BestScore({}, document.game()).followTo(path, document.game());
        QCOMPARE(BestScore(path, document.game()).value(), 0);
    }

    void theBestScoreIsForgottenOnlyOnDone() {
        Maker maker(quest({"@..o"}));
        playForTwenty(maker);
        for (const char* button : {"Cancel", "Done"}) {
            const auto& settings = openByButton<GameSettings>(maker, "Settings");
            Maker::click(settings, "Forget the best score, which is 20");
            Maker::click(settings, button);
        }
        QVERIFY(!maker.session().canUndo());
        QVERIFY(!showsWords(openByButton<PlayerWindow>(maker, "Whole game"), "Best score"));
    }

    void theSettingsAreOneUndoStep() {
        const Game before = quest({"@o"});
        Maker maker(before);
        const auto& settings = openByButton<GameSettings>(maker, "Settings");
        QTest::keyClicks(settings.focusWidget(), "<b>Bold");
        Maker::click(settings, "score carries over");
        Maker::pickOption(settings, "The player sees lives", 2);
        Maker::typeNumber(settings, "lives starts at", 5);
        Maker::pickOption(settings, "The camera follows", 12);
        Maker::typeNumber(settings, "Cells across", 9);
        Maker::click(settings, "Done");

        const Game& game = maker.session().game();
        QCOMPARE(game.title, "<b>Bold");
        QVERIFY(game.counters ==
                (std::vector<Counter>{{"score"}, {"lives", 5, Counter::Shown::Never, true}}));
        QVERIFY(game.presentation ==
                (Presentation{before.presentation.about, game.kindNamed("hero"), {9, 14}}));
        maker.click("Undo");
        QVERIFY(maker.session().game() == before);
    }

    void aCounterIsAddedAndAnotherRenamedByKeyboard() {
        Maker maker(quest({"@o"}));
        maker.type(Qt::Key_Comma, Qt::ControlModifier);
        const auto& settings = openedWindow<GameSettings>(maker);
        tabOnTo(settings, "New counter");
        typeIn(settings, Qt::Key_Space);
        QTest::keyClicks(settings.focusWidget(), "lives");
        typeIn(settings, Qt::Key_Return);
        QVERIFY(showsWords(settings, "There is already a counter called"));
        tabOnTo(settings, "lives carries over");
        typeIn(settings, Qt::Key_Space);
        tabOnTo(settings, "Name of the counter lives");
        QTest::keyClicks(settings.focusWidget(), "<b>hearts");
        typeIn(settings, Qt::Key_Return);

        const std::vector<Counter>& counters = maker.session().game().counters;
        QCOMPARE(counters.at(1).name, "<b>hearts");
        QVERIFY(counters.at(2) == (Counter{.name = "lives", .carries = true}));
        QVERIFY(maker.rules().contains("<b>hearts"));
    }

    void theStudioCarriesCountersToTheNextLevel() {
        Maker maker(quest({"@.o", "@. "}));
        const auto score = [&] { return maker.stage().scene().frame.tallies.at(0).value; };
        maker.click("Try it");
        walkRightIn(maker.window(), maker);
        maker.click("Next level");
        walkRightIn(maker.window(), maker);
        QCOMPARE(score(), 20);
        maker.click("Restart");
        QCOMPARE(score(), 10);
        maker.pickLevel(0);
        QCOMPARE(score(), 0);
    }
};

UNDERSTUDY_SUITE(WholeGameTest)

} // namespace understudy

#include "whole_game_test.moc"
