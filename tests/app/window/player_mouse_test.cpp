#include "app/window/look/theme.h"
#include "app/window/play/player_window.h"
#include "core/engine/shapes.h"
#include "learning/teaching/protocol/protocol.h"
#include "tests/app/window/maker.h"
#include "tests/support/mouse_games.h"
#include "tests/support/suite.h"

#include <sstream>

namespace understudy {
namespace {

QPoint pixelOf(const Stage& stage, Spot spot) { return stage.view().pointOf(spot).toPoint(); }

/// Presses at the first, and goes through the rest in small moves. The button stays down.
void beginLine(Stage& stage, const std::vector<Spot>& path) {
    constexpr int moves = 6;
    QPoint from = pixelOf(stage, path.front());
    QTest::mousePress(&stage, Qt::LeftButton, {}, from);
    for (const Spot spot : std::span(path).subspan(1)) {
        const QPoint to = pixelOf(stage, spot);
        for (int move = 1; move <= moves; ++move)
            QTest::mouseMove(&stage, from + ((to - from) * move / moves));
        from = to;
    }
}

void drawLine(Stage& stage, const std::vector<Spot>& path) {
    beginLine(stage, path);
    QTest::mouseRelease(&stage, Qt::LeftButton, {}, pixelOf(stage, path.back()));
}

/// QTest moves the real cursor instead, unless a button is down.
void hoverOver(Stage& stage, Spot spot) {
    const QPointF point = stage.view().pointOf(spot);
    QMouseEvent move(QEvent::MouseMove, point, stage.mapToGlobal(point), Qt::NoButton, {}, {});
    QCoreApplication::sendEvent(&stage, &move);
}

bool showsInkAt(Stage& stage, Spot spot) {
    return stage.grab().toImage().pixelColor(pixelOf(stage, spot)).lightness() > 100;
}

double inkShown(const Stage& stage) { return stage.inkLeft().value_or(Inkwell{.left = -1}).left; }

void playUntilUnderWay(Maker& maker) {
    maker.click("Play");
    maker.wait(100);
}

/// Gives the first level of a recording with the mouse and the keys.
void followRecording(const std::string& recording, Stage& stage, const std::function<void(int)>& wait) {
    const Session reader(stage.scene().rules.game());
    std::istringstream lines(recording);
    int levels = 0;
    for (std::string line; levels < 2 && std::getline(lines, line);) {
        const Command command = std::get<Command>(must(readRequest(line, reader)).what);
        if (const auto* stroke = std::get_if<command::Stroke>(&command))
            drawLine(stage, stroke->path);
        else if (const auto* play = std::get_if<command::Play>(&command))
            wait(static_cast<int>(play->ticks));
        else if (const auto* change = std::get_if<KeyChange>(&command))
            QTest::keyEvent(change->down ? QTest::Press : QTest::Release, &stage, Qt::Key_Space);
        else
            ++levels;
    }
}

/// What `understudy play` opens.
struct PlayedAlone {
    explicit PlayedAlone(Game game) : window(std::move(game), clock) {
        window.resize(1000, 700);
        window.show();
        need(QTest::qWaitForWindowActive(&window), "The player did not open");
    }
    Stage& stage() const { return widgetNamed<Stage>(window, "Stage"); }
    void wait(int frames) {
        for (int frame = 0; frame < frames; ++frame)
            clock.advance(frameTime);
    }

    FrameClock clock{FrameClock::Driven::ByHand};
    PlayerWindow window;
};

} // namespace

class PlayerMouseTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aLineShowsAsItIsDrawnAndStopsWhereItsInkDoes() {
        Maker maker(inkGame(8));
        Stage& stage = maker.stage();
        beginLine(stage, {{2, 7}, {7, 7}});
        QVERIFY(showsInkAt(stage, {5, 7}));
        QVERIFY(std::abs(inkShown(stage) - 3) < 0.1);
        QTest::mouseRelease(&stage, Qt::LeftButton, {}, pixelOf(stage, {18, 7}));
        QVERIFY(showsInkAt(stage, {9.5, 7}));
        QCOMPARE(maker.state(), Playback::State::Playing);
        maker.wait(2);
        QVERIFY(!stage.wetLine());
        QVERIFY(showsInkAt(stage, {9.5, 7}));
        QVERIFY(!showsInkAt(stage, {10.5, 7}));
        QVERIFY(inkShown(stage) < 0.1);
    }

    void theLinesOfTheLastTryShowFaintly() {
        Maker maker(inkGame(8));
        drawLine(maker.stage(), {{2, 7}, {7, 7}});
        maker.wait(2);
        maker.click("Restart");
        QVERIFY(!showsInkAt(maker.stage(), {3, 7}));
        QVERIFY(maker.stage().grab().toImage().pixelColor(pixelOf(maker.stage(), {3, 7})) != hue::floor);
    }

    void aClickIsStillAClick() {
        Maker maker(inkGame(8));
        playUntilUnderWay(maker);
        drawLine(maker.stage(), {{0.5, 0.5}, {0.6, 0.6}});
        maker.wait(2);
        QCOMPARE(maker.session().world().counters.at(0), 1);
        QCOMPARE(inkShown(maker.stage()), 8.0);
    }

    void aSlipAsksNothingAboutLinesAndALongDragAsksOnce() {
        Game game = inkGame(8);
        game.rules.erase(game.rules.begin());
        Maker maker(game);
        playUntilUnderWay(maker);
        drawLine(maker.stage(), {{5, 5}, {5.7, 5.4}});
        drawLine(maker.stage(), {{0.5, 0.5}, {6, 6}});
        maker.wait(2);
        QCOMPARE(maker.state(), Playback::State::Playing);
        QCOMPARE(maker.session().world().counters.at(0), 1);

        drawLine(maker.stage(), {{5, 5}, {12, 5}});
        maker.wait(2);
        QCOMPARE(maker.question().about.event.cause, Cause::Stroke);
        QVERIFY(showsInkAt(maker.stage(), {9, 5}));
        maker.click("Done");
        maker.wait(100);
        drawLine(maker.stage(), {{5, 5}, {12, 5}});
        maker.wait(2);
        QCOMPARE(maker.state(), Playback::State::Playing);
        QVERIFY(!showsInkAt(maker.stage(), {9, 5}));
    }

    void aLineIsDrawnWithTheKeysAlone() {
        Maker maker(inkGame(8));
        playUntilUnderWay(maker);
        maker.type(Qt::Key_Right, Qt::ControlModifier);
        maker.type(Qt::Key_Return);
        for (int cell = 0; cell < 3; ++cell)
            maker.type(Qt::Key_Right, Qt::ControlModifier);
        maker.type(Qt::Key_Return);
        maker.wait(2);
        QVERIFY(std::abs(inkShown(maker.stage()) - 5) < 0.1);
    }

    void thePaddleFollowsThePointerWhichLeavesAReplayAlone() {
        Maker maker(pointerGame());
        hoverOver(maker.stage(), {12.25, 1});
        playUntilUnderWay(maker);
        QCOMPARE(realOf(maker.thing("paddle").centre().x), 12.25);
        const std::int64_t end = maker.session().tick();
        maker.clickOnTimeline(0);
        maker.click("Play");
        hoverOver(maker.stage(), {3, 1});
        maker.wait(18);
        QCOMPARE(realOf(maker.thing("paddle").centre().x), 12.25);
        QCOMPARE(maker.session().timeline().end(), end);
    }

    void thePointerReachesAGameThatIsPlayedAlone() {
        PlayedAlone alone(pointerGame());
        QVERIFY(showsWords(alone.window, "Move the mouse"));
        Maker::click(alone.window, "Play");
        Maker::click(alone.window, "Play");
        hoverOver(alone.stage(), {12.25, 1});
        alone.wait(30);
        QCOMPARE(realOf(alone.window.player().world().objects().at(0).centre().x), 12.25);
    }

    void aKeptPictureOfLinesAcrossPatchesLooksLikeAFreshOne() {
        Maker maker(inkGame(100));
        const auto looksFresh = [&](RestingLayer& kept, SpriteCache& sprites) {
            const StageScene& scene = maker.stage().scene();
            const Area all = scene.world.area();
            return kept.update(all, scene.frame, scene.world, scene.rules, sprites) ==
                   RestingLayer().update(all, scene.frame, scene.world, scene.rules, sprites);
        };
        SpriteCache sprites;
        sprites.restyle({maker.session().game().kinds, 24});
        RestingLayer kept;
        for (const double x : {7.98, 8.02, 15.99}) {
            drawLine(maker.stage(), {{x, 2}, {x, 7.95}});
            maker.wait(2);
            QVERIFY(looksFresh(kept, sprites));
        }
        maker.clickOnTimeline(0);
        QVERIFY(looksFresh(kept, sprites));
    }

    void aRacerLevelIsWonInTheStudio() {
        Maker maker(taughtStarter("racer"));
        followRecording(projectFile("boards/racer.win"), maker.stage(),
                        [&](int ticks) { maker.wait(ticks); });
        QCOMPARE(maker.session().world().standing, Standing::Won);
        QVERIFY(maker.sees("Next level"));
    }

    void aRacerLevelIsWonInThePlayer() {
        PlayedAlone alone(taughtStarter("racer"));
        QVERIFY(showsWords(alone.window, "to draw a line"));
        Maker::click(alone.window, "Play");
        followRecording(projectFile("boards/racer.win"), alone.stage(),
                        [&](int ticks) { alone.wait(ticks); });
        QCOMPARE(alone.window.player().screen(), Player::Screen::LevelWon);
    }
};

UNDERSTUDY_SUITE(PlayerMouseTest)

} // namespace understudy

#include "player_mouse_test.moc"
