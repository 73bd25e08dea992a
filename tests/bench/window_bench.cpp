#include "app/files/game_file.h"
#include "app/files/starters.h"
#include "app/window/look/theme.h"
#include "app/window/play/player_window.h"
#include "app/window/shell/main_window.h"
#include "learning/teaching/protocol/protocol.h"
#include "tests/support/quests.h"

#include <QApplication>
#include <QDeadlineTimer>
#include <QFile>
#include <QProcess>
#include <QTemporaryDir>
#include <benchmark/benchmark.h>

namespace understudy {
namespace {

using namespace std::chrono_literals;

constexpr QSize benchWindow(1280, 720);
constexpr Duration oneFrame(16'667);
constexpr int crowdSize = 2000;

/// A square board of dots, with balls that fly across it, eat the dots and bounce off its edges.
Game crowdedGame(int side) {
    Game game;
    game.kinds = {{.name = "ball", .picture = "ball"}, {.name = "dot", .picture = "dot"}};
    game.legend = {{" ", {}}, {"o", {{KindId{0}}}}, {".", {{KindId{1}}}}};
    Board board{{side, side}, game.legend, Grid({side, side})};
    const int cellsPerBall = side * side / crowdSize;
    for (int cell = 0; cell < side * side; ++cell) {
        const bool isBall = cell % cellsPerBall == 1 && cell / cellsPerBall < crowdSize;
        const std::uint16_t floor = cell % 3 == 0 ? 2 : 0;
        board.cells.set({cell % side, cell / side}, isBall ? std::uint16_t{1} : floor);
    }
    game.levels = {Shared(std::move(board))};

    Session session(std::move(game));
    const auto send = [&](const Command& command) { session.apply(command).value(); };
    for (int answers = 0; answers < 8; ++answers) {
        if (!session.question())
            send(command::Play{ticksPerSecond});
        if (!session.question())
            break;
        const Event event = session.question()->about.event;
        const std::vector<Thing> cast = event.cast();
        const Thing ball = *std::ranges::find(cast, KindId{0}, &Thing::kind);
        const auto dragBy = [&](Cell way) {
            send(Gesture(gesture::Drag{ball.id, {Spot::of(ball.cell()), Spot::of(ball.cell() + way + way)}}));
        };
        if (event.cause == Cause::Start)
            dragBy({0, 1});
        else if (event.cause == Cause::Edge)
            dragBy(-event.direction);
        else if (const auto dot = std::ranges::find(cast, KindId{1}, &Thing::kind); dot != cast.end())
            send(Gesture(gesture::Delete{dot->id}));
        send(command::Done{.repeat = event.cause == Cause::Start});
    }
    return session.game();
}

/// Times each frame, since the frame on which all the balls hop costs more than the mean.
void measureFrames(benchmark::State& state, const auto& play, const auto& frame) {
    std::chrono::duration<double, std::milli> slowest{};
    frame();
    for ([[maybe_unused]] const auto round : state) {
        const auto began = std::chrono::steady_clock::now();
        frame();
        slowest = std::max<decltype(slowest)>(slowest, std::chrono::steady_clock::now() - began);
    }
    state.counters["slowest_ms"] = slowest.count();
    state.counters["moving"] = static_cast<double>(play.world().awake.size());
}

void tickAndPaint(benchmark::State& state) {
    applyTheme();
    FrameClock clock(FrameClock::Driven::ByHand);
    MainWindow window(clock);
    window.resize(benchWindow);
    window.show();
    window.showGame({crowdedGame(static_cast<int>(state.range(0))), {}});
    QCoreApplication::processEvents();
    Studio& studio = *window.studio();
    studio.document().send(command::SetAsking{false});
    studio.playback().play();
    measureFrames(state, studio.document().session(), [&] {
        clock.advance(oneFrame);
        QCoreApplication::processEvents();
    });
}
BENCHMARK(tickAndPaint)->Arg(200)->Arg(1024)->Iterations(600)->Unit(benchmark::kMillisecond);

/// The baseline: the same cached sprites, but no kept picture.
void tickAndPaintEveryObject(benchmark::State& state) {
    Session session(crowdedGame(static_cast<int>(state.range(0))));
    session.apply(command::SetAsking{false}).value();
    QImage screen(790, 480, QImage::Format_RGB32);
    const Viewport view(session.world().area().size, screen.size(), 1, Viewport::Framing::WithTallies);
    SpriteCache sprites;
    sprites.restyle({session.game().kinds, view.cellPixels()});
    measureFrames(state, session, [&] {
        session.apply(command::Play{}).value();
        screen.fill(hue::floor);
        QPainter painter(&screen);
        const auto draw = [&](const Thing& thing) {
            painter.drawImage(view.pointOf(Spot::of(thing.cell())).toPoint(),
                              sprites.imageOf(thing.kind, {}));
        };
        session.world().resting.forEach(draw);
        std::ranges::for_each(session.world().awake, draw);
    });
}
BENCHMARK(tickAndPaintEveryObject)->Arg(200)->Arg(1024)->Iterations(120)->Unit(benchmark::kMillisecond);

/// A hero walks across a 500 x 500 board, with the camera on it or, as the baseline, with all of the board in
/// view.
void scrollAndPaint(benchmark::State& state, bool follows) {
    Game game = wideQuest(500);
    game.presentation.view = {20, 14};
    if (!follows)
        game.presentation.follows.reset();
    applyTheme();
    FrameClock clock(FrameClock::Driven::ByHand);
    PlayerWindow window(game, clock);
    window.resize(benchWindow);
    window.show();
    for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Right}) {
        QKeyEvent press(QEvent::KeyPress, key, {});
        QCoreApplication::sendEvent(&window, &press);
    }
    measureFrames(state, window.player(), [&] {
        clock.advance(oneFrame);
        QCoreApplication::processEvents();
    });
}
BENCHMARK_CAPTURE(scrollAndPaint, camera, true)->Iterations(600)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(scrollAndPaint, wholeBoard, false)->Iterations(600)->Unit(benchmark::kMillisecond);

/// Programs on an X display of their own, with settings of their own.
class Desktop {
public:
    Desktop() {
        server_.start("Xvfb", {"-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp"});
        isUp_ = server_.waitForReadyRead();
        environment_.insert("DISPLAY", ":" + server_.readLine().trimmed());
        environment_.insert("QT_QPA_PLATFORM", "xcb");
        environment_.insert("QT_LOGGING_RULES", "qt.widgets.painting=true");
        environment_.insert("QT_FORCE_STDERR_LOGGING", "1");
        environment_.insert("XDG_CONFIG_HOME", folder_.path());
    }
    ~Desktop() {
        stop(program_);
        stop(server_);
    }
    Q_DISABLE_COPY_MOVE(Desktop)

    QString pathOf(const QString& file) const { return folder_.filePath(file); }

    /// Returns once the program has put its first picture on the screen, and says whether it did.
    bool launch(const QString& program, const QStringList& arguments) {
        program_.setProcessEnvironment(environment_);
        program_.setReadChannel(QProcess::StandardError);
        program_.start(program, arguments);
        while (isUp_ && program_.waitForReadyRead())
            if (program_.readAll().contains("Flushing"))
                return true;
        return false;
    }
    void quit() { stop(program_); }

    bool pressKeys(const QString& keys) const {
        QProcess tool;
        tool.setProcessEnvironment(environment_);
        tool.start("xdotool", {"search", "--onlyvisible", "--name", "Understudy", "windowfocus", "--sync",
                               "sleep", "0.5", "key", keys});
        return tool.waitForFinished() && tool.exitCode() == 0;
    }

    /// Lets the program run, and returns the number of frames that it showed.
    double watch(std::chrono::seconds time) {
        QByteArray log;
        for (const QDeadlineTimer deadline(time);
             !deadline.hasExpired() && program_.state() == QProcess::Running;)
            if (program_.waitForReadyRead(100))
                log += program_.readAll();
        return static_cast<double>(log.count("Flushing top level"));
    }

    double peakMegabytes() const {
        QFile status(QString("/proc/%1/status").arg(program_.processId()));
        const QString text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
        return text.section("VmHWM:", 1).section("kB", 0, 0).toDouble() / 1024;
    }

private:
    static void stop(QProcess& process) {
        process.terminate();
        process.waitForFinished();
    }

    QTemporaryDir folder_;
    QProcessEnvironment environment_ = QProcessEnvironment::systemEnvironment();
    QProcess server_;
    QProcess program_;
    bool isUp_ = false;
};

QString realProgram() { return QCoreApplication::applicationDirPath() + "/understudy"; }

void measureStart(benchmark::State& state, const QString& program, const QStringList& arguments) {
    Desktop desktop;
    for ([[maybe_unused]] const auto round : state) {
        if (!desktop.launch(program, arguments)) {
            state.SkipWithError("This needs Xvfb, and the program built beside the benchmark");
            break;
        }
        state.PauseTiming();
        state.counters["peak_MB"] = desktop.peakMegabytes();
        desktop.quit();
        state.ResumeTiming();
    }
}

void startToGallery(benchmark::State& state) { measureStart(state, realProgram(), {}); }
BENCHMARK(startToGallery)->Iterations(10)->UseRealTime()->Unit(benchmark::kMillisecond);

void paintBareWidget(benchmark::State& state) {
    QLabel label("Hello");
    label.resize(benchWindow);
    label.show();
    for ([[maybe_unused]] const auto round : state) {
        label.update();
        QCoreApplication::processEvents();
    }
}
BENCHMARK(paintBareWidget)->Unit(benchmark::kMillisecond);

/// The baseline: this very program, showing nothing but one label.
void startToBareWidget(benchmark::State& state) {
    measureStart(state, QCoreApplication::applicationFilePath(), {"--benchmark_filter=^paintBareWidget"});
}
BENCHMARK(startToBareWidget)->Iterations(10)->UseRealTime()->Unit(benchmark::kMillisecond);

void memoryWhilePlaying(benchmark::State& state, Game (*makeGame)()) {
    Desktop desktop;
    const QString path = desktop.pathOf("game.understudy");
    if (!saveGame(makeGame(), path) || !desktop.launch(realProgram(), {path}) || !desktop.pressKeys("ctrl+t"))
        state.SkipWithError("This needs Xvfb, xdotool, and the program built beside the benchmark");
    for ([[maybe_unused]] const auto round : state)
        state.counters["frames"] = desktop.watch(10s);
    state.counters["peak_MB"] = desktop.peakMegabytes();
}

Game largestStarter() {
    const Starter starter = std::ranges::max(starters(), {}, [](const Starter& one) {
        return one.board.levels.front()->size.width * one.board.levels.front()->size.height;
    });
    return teach(starter.board, starter.lesson).value();
}
BENCHMARK_CAPTURE(memoryWhilePlaying, starter, largestStarter)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(memoryWhilePlaying, crowd, [] { return crowdedGame(200); })
    ->Iterations(1)
    ->Unit(benchmark::kSecond);

} // namespace

} // namespace understudy
