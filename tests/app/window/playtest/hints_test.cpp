#include "app/window/play/player_window.h"
#include "app/window/playtest/bot_settings.h"
#include "tests/app/window/playtest/playtest_maker.h"
#include "tests/support/suite.h"

namespace understudy {
namespace {

void askForHint(const QWidget& window) {
    Maker::click(window, "Hint");
    waitForBots([&] { return !showsWords(window, "Let me think"); });
}

} // namespace

class HintsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aHintPausesTheGameAndFollowingItWins() {
        PlaytestMaker maker(smallWarehouse());
        maker.tap(Qt::Key_Right);
        askForHint(maker.window());
        QCOMPARE(maker.state(), Playback::State::Paused);
        QVERIFY(maker.sees("Press → 2 times"));
        maker.tap(Qt::Key_Right);
        QVERIFY(maker.sees("Press → 2 times"));
        maker.tap(Qt::Key_Right);
        QCOMPARE(maker.session().world().standing, Standing::Won);
        QVERIFY(!maker.sees("Press →"));
    }

    void aSecondHintGoesOnWithTheFirstOnesPlan() {
        const Rulebook rules(smallWarehouse());
        const bots::Challenge start(rules, rules.game().levels.front());
        const auto tapping = [](Key key) { return bots::Move{{.tapped = {key}}, 20}; };
        const bots::Plan plan{tapping(Key::Right), tapping(Key::Right), tapping(Key::Right)};
        const auto after = [&](const bots::Plan& moves) {
            return bots::Challenge(rules, bots::played(start.start(), rules, moves));
        };
        QVERIFY(restOf(plan, start.start(), after({tapping(Key::Right)})) ==
                bots::Plan(plan.begin() + 1, plan.end()));
        QVERIFY(!restOf(plan, start.start(), after({tapping(Key::Right), tapping(Key::Left)})));
    }

    void aSpoiledLevelIsCalledSoAndCanBeStartedAgain() {
        Game game = smallWarehouse();
        PlaytestMaker maker(game);
        maker.studio().document().send(Edit(edit::Erase{.cells = {{5, 1}}}));
        maker.studio().document().send(
            Edit(edit::Paint{0, {game.kindNamed("goal").value()}, {{1, 1}}, true}));
        askForHint(maker.window());
        QVERIFY(maker.sees("This level can't be won."));
        QVERIFY(!maker.sees("Start again"));

        maker.tap(Qt::Key_Right);
        askForHint(maker.window());
        QVERIFY(maker.sees("It can't be won from here."));
        maker.click("Start again");
        QCOMPARE(maker.session().tick(), 0);
        QVERIFY(!maker.sees("can't be won"));
    }

    void playingOnEndsTheSearch() {
        PlaytestMaker maker(gameThatKeepsBotsBusy(), BotSettings::mostSeconds);
        maker.pickLevel(1);
        maker.click("Hint");
        QVERIFY(maker.sees("Let me think"));
        maker.tap(Qt::Key_Right);
        QVERIFY(!maker.sees("Let me think"));
    }

    void aSearchThatRunsOutOfTimeClaimsNothing() {
        PlaytestMaker maker(gameThatKeepsBotsBusy(), 1);
        maker.pickLevel(1);
        askForHint(maker.window());
        QVERIFY(maker.sees("There may still be one."));
    }

    void aGamePlayedAloneGivesHintsToo() {
        PlaytestMaker maker(smallWarehouse());
        PlayerWindow window(smallWarehouse(), maker.clock());
        window.show();
        QVERIFY(QTest::qWaitForWindowActive(&window));
        QVERIFY(!findButton(window, "Hint")->isEnabled());
        Maker::click(window, "Play");
        QTest::keyClick(window.focusWidget(), Qt::Key_Right);
        maker.wait(30);
        askForHint(window);
        QCOMPARE(window.player().screen(), Player::Screen::Paused);
        QVERIFY(showsWords(window, "Press → 2 times"));
        QVERIFY(!showsWords(window, "Paused"));
        Maker::click(window, "Put the hint away");
        QVERIFY(showsWords(window, "Paused"));
    }
};

UNDERSTUDY_SUITE(HintsTest)

} // namespace understudy

#include "hints_test.moc"
