#include "app/window/play/player_window.h"
#include "tests/app/window/maker.h"
#include "tests/support/quests.h"
#include "tests/support/suite.h"

namespace understudy {
namespace {

bool anyKeyIsDown(const World& world) { return !world.keys.oldestFirst().empty(); }

void sendRepeat(QWidget& widget, QEvent::Type type, Qt::Key key) {
    QKeyEvent repeat(type, key, {}, {}, true);
    QCoreApplication::sendEvent(&widget, &repeat);
}

/// Makes another window the active one, for as long as it lives.
struct OtherWindow : QWidget {
    OtherWindow() {
        show();
        activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(this));
    }
};

/// Plays, clicks the first of two dots, and teaches that it disappears.
void teachPopping(Maker& maker) {
    maker.click("Play");
    maker.waitForQuestion();
    maker.click("Done");
    maker.clickOn(maker.thing("dot"));
    maker.waitForQuestion();
    maker.use("Delete", maker.thing("dot"));
    maker.click("Done");
}

} // namespace

class PlayingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theClockRunsOnlyWhileTheGameDoes() {
        Maker maker(court());
        QVERIFY(!maker.clock().isRunning());
        maker.type(Qt::Key_Space);
        QVERIFY(maker.clock().isRunning());
        maker.waitForQuestion();
        QVERIFY(!maker.clock().isRunning());
        maker.click("Done");
        maker.type(Qt::Key_Escape);
        QVERIFY(!maker.clock().isRunning());
    }

    void stepPlaysOneHopAndRestartKeepsTheRules() {
        Maker maker(court());
        maker.click("Step");
        maker.drag(maker.thing("ball"), {-2, -2});
        maker.click("Done, and keep going");
        const Cell before = maker.thing("ball").cell();
        maker.click("Step");
        QCOMPARE(maker.thing("ball").cell(), (before + Cell{-1, -1}));
        QCOMPARE(maker.state(), Playback::State::Paused);

        const QString taught = maker.rules();
        maker.click("Restart");
        QCOMPARE(maker.thing("ball").cell(), maker.thing("ball").home);
        QCOMPARE(maker.rules(), taught);
    }

    void noCardIsWorkedOutWhileTheGamePlays() {
        Maker maker;
        maker.window().showGame({quest({"@ "}), {}});
        maker.studio().document().send(command::SetAsking{false});
        maker.studio().playback().takeKey({Key::Right});
        const auto hasCompleteCard = [&] {
            QCoreApplication::processEvents();
            return std::ranges::any_of(maker.window().findChildren<RuleCard*>(), &RuleCard::isComplete);
        };
        QVERIFY(!hasCompleteCard());
        maker.click("Pause");
        QVERIFY(hasCompleteCard());
    }

    void slowMotionIsAQuarterOfTheSpeed() {
        Maker maker(court());
        maker.click("Slow");
        maker.click("Try it");
        maker.wait(40);
        QCOMPARE(maker.session().tick(), 10);
    }

    void aKeyPressedWhileGettingReadyWorks() {
        Maker maker(court());
        teachLeftKey(maker);
        const Cell before = maker.thing("paddle").cell();
        QCOMPARE(maker.state(), Playback::State::GettingReady);
        maker.type(Qt::Key_Left);
        maker.wait(ticksPerSecond / 2);
        QCOMPARE(maker.thing("paddle").cell(), (before + Cell{-1, 0}));
    }

    void aQuestionLetsGoOfTheKeys() {
        Maker maker(court());
        teachLeftKey(maker);
        maker.wait(2 * ticksPerSecond);
        QVERIFY(!anyKeyIsDown(maker.session().world()));

        maker.click("Undo");
        maker.drag(maker.thing("paddle"), {-1, 0});
        maker.click("Done");
        maker.wait(2 * ticksPerSecond);
        QVERIFY(!anyKeyIsDown(maker.session().world()));
    }

    void repeatsAreIgnored() {
        Maker maker(court());
        maker.click("Try it");
        sendRepeat(maker.stage(), QEvent::KeyPress, Qt::Key_Left);
        maker.wait(2);
        QVERIFY(!anyKeyIsDown(maker.session().world()));
        maker.press(Qt::Key_Left);
        sendRepeat(maker.stage(), QEvent::KeyRelease, Qt::Key_Left);
        maker.wait(2);
        QVERIFY(anyKeyIsDown(maker.session().world()));
    }

    void losingTheKeyboardLetsGoAndPauses() {
        Maker maker(court());
        maker.click("Try it");
        maker.press(Qt::Key_Left);
        maker.wait(2);
        const OtherWindow other;
        QCOMPARE(maker.state(), Playback::State::Paused);
        maker.click("Step");
        QVERIFY(!anyKeyIsDown(maker.session().world()));
    }

    void aFocusedButtonDoesNotStealSpace() {
        Maker maker(court());
        maker.click("Try it");
        maker.wait(5);
        findButton(maker.window(), "Restart")->setFocus();
        maker.type(Qt::Key_Space);
        maker.wait(1);
        QCOMPARE(maker.session().tick(), 6);
        QVERIFY(maker.sees("You pressed Space."));
    }

    void aClickInPlayIsAskedAboutOnceAndThenPlayed() {
        Maker maker(toyGame({". . ."}));
        teachPopping(maker);
        maker.clickOn(maker.thing("dot"));
        maker.wait(1);
        QCOMPARE(pictureOf(maker.session().world(), maker.session().game()), "    .");
        QCOMPARE(maker.state(), Playback::State::Playing);
    }

    void aClickReachesTheGameInThePlayerWindow() {
        Maker maker(toyGame({". . ."}));
        teachPopping(maker);
        FrameClock clock(FrameClock::Driven::ByHand);
        PlayerWindow window(maker.session().game(), clock);
        window.show();
        QVERIFY(showsWords(window, "You play by clicking."));
        Maker::click(window, "Play");
        Maker::click(window, "Play");
        auto& stage = widgetNamed<Stage>(window, "Stage");
        QTest::mouseClick(&stage, Qt::LeftButton, {}, stage.view().rectOf({{2, 0}, {}}).center().toPoint());
        clock.advance(frameTime);
        QCOMPARE(pictureOf(window.player().world(), maker.session().game()), ".   .");
    }

    void wasdGoByTheirPlaces() {
#ifndef Q_OS_LINUX
        QSKIP("The scan code below is that of X11 and Wayland");
#endif
        const QKeyEvent azerty(QEvent::KeyPress, Qt::Key_Z, {}, 25, 0, 0);
        QCOMPARE(gameKeyOf(azerty), letterKey('W'));
        QCOMPARE(gameKeyOf(QKeyEvent(QEvent::KeyPress, Qt::Key_Z, {})), letterKey('Z'));
        QCOMPARE(gameKeyOf(QKeyEvent(QEvent::KeyPress, Qt::Key_1, {})), std::nullopt);
    }

    void thePlayerWindowIgnoresRepeats() {
        FrameClock clock(FrameClock::Driven::ByHand);
        PlayerWindow window(court(), clock);
        window.show();
        QTest::keyClick(&window, Qt::Key_Space);
        sendRepeat(window, QEvent::KeyPress, Qt::Key_Space);
        QCOMPARE(window.player().screen(), Player::Screen::Ready);
        QTest::keyPress(&window, Qt::Key_Left);
        sendRepeat(window, QEvent::KeyRelease, Qt::Key_Left);
        clock.advance(frameTime);
        QVERIFY(anyKeyIsDown(window.player().world()));
    }

    void thePlayerWindowPausesWithoutTheKeyboard() {
        FrameClock clock(FrameClock::Driven::ByHand);
        PlayerWindow window(court(), clock);
        window.show();
        QVERIFY(QTest::qWaitForWindowActive(&window));
        QTest::keyClick(&window, Qt::Key_Space);
        QTest::keyPress(&window, Qt::Key_Left);
        clock.advance(frameTime);
        QVERIFY(anyKeyIsDown(window.player().world()));

        const OtherWindow other;
        QVERIFY(showsWords(window, "Paused"));
        Maker::click(window, "Play");
        clock.advance(frameTime);
        QVERIFY(!anyKeyIsDown(window.player().world()));
    }
};

UNDERSTUDY_SUITE(PlayingTest)

} // namespace understudy

#include "playing_test.moc"
