#include "app/window/look/theme.h"
#include "app/window/shell/main_window.h"
#include "tests/bench/heap.h"

#include "tests/support/games.h"
#include <QApplication>
#include <QTest>
#include <benchmark/benchmark.h>

namespace understudy {
namespace {

constexpr int editedSide = 500;
constexpr int editedSteps = 1000;
constexpr int cellsInStroke = 40;

/// Breakout, taught, on a board where every cell has a floor and a third have a gem or a brick on it. A brick
/// is two cells wide, which costs more. The first kind is the one to draw with.
Game fullBoardGame(bool withBricks) {
    Game game = taughtStarter("breakout");
    const auto floor = static_cast<KindId>(game.kinds.size());
    const KindId thing = withBricks ? game.kindNamed("red brick").value() : idAfter(floor);
    Board board{{editedSide, editedSide},
                {{"", {{floor}}}, {"", {{floor}, {thing}}}},
                Grid({editedSide, editedSide})};
    forEachCell({{}, {editedSide - 1, editedSide}},
                [&](Cell cell) { board.cells.set(cell, (cell.x + cell.y) % 3 == 0 ? 1 : 0); });
    const std::vector<Kind> kinds{{.name = "floor", .picture = "grass", .backdrop = true},
                                  {.name = "gem", .picture = "gem"}};
    return must(edited(must(edited(game, edit::Import{kinds, {board}})), edit::DeleteLevel{0}));
}

/// The real window in Draw mode, zoomed in by some steps from the whole board.
class EditorRig {
public:
    explicit EditorRig(int zoomSteps, bool withBricks = false) {
        applyTheme();
        window_.resize(1280, 720);
        window_.show();
        window_.showGame({fullBoardGame(withBricks), {}});
        mode().setDrawing(true);
        QCoreApplication::processEvents();
        view().zoom(zoomSteps);
        QCoreApplication::processEvents();
    }

    StudioMode& mode() const { return window_.studio()->mode(); }
    Document& document() const { return window_.studio()->document(); }
    BoardView& view() const { return window_.studio()->controls().editor->view(); }

    /// Press, move and release, and then the repaint.
    void stroke(QPoint from, QPoint to) const {
        QTest::mousePress(&view(), Qt::LeftButton, {}, from);
        QTest::mouseMove(&view(), to);
        QTest::mouseRelease(&view(), Qt::LeftButton, {}, to);
        QCoreApplication::processEvents();
    }
    void strokeAcross() const {
        stroke(view().rect().center() - QPoint(150, 120), view().rect().center() + QPoint(150, 120));
    }
    void undo() const {
        document().send(command::Undo{});
        QCoreApplication::processEvents();
    }

private:
    FrameClock clock_{FrameClock::Driven::ByHand};
    MainWindow window_{clock_};
};

void brushStroke(benchmark::State& state) {
    const EditorRig rig(static_cast<int>(state.range(0)), state.range(1) != 0);
    for ([[maybe_unused]] const auto round : state) {
        rig.strokeAcross();
        state.PauseTiming();
        if (!rig.document().session().canUndo())
            state.SkipWithError("The stroke drew nothing");
        rig.undo();
        state.ResumeTiming();
    }
}
BENCHMARK(brushStroke)
    ->ArgsProduct({{0, 10}, {0, 1}})
    ->ArgNames({"zoom", "bricks"})
    ->Iterations(100)
    ->Unit(benchmark::kMillisecond);

void brushStrokeUndone(benchmark::State& state) {
    const EditorRig rig(static_cast<int>(state.range(0)), state.range(1) != 0);
    for ([[maybe_unused]] const auto round : state) {
        state.PauseTiming();
        rig.strokeAcross();
        state.ResumeTiming();
        rig.undo();
    }
}
BENCHMARK(brushStrokeUndone)
    ->ArgsProduct({{0, 10}, {0, 1}})
    ->ArgNames({"zoom", "bricks"})
    ->Iterations(100)
    ->Unit(benchmark::kMillisecond);

edit::Paint numberedStroke(int number) {
    const Cell from{number * 37 % (editedSide - cellsInStroke), number * 101 % (editedSide - cellsInStroke)};
    return {0, {KindId{0}}, lineBetween(from, from + Cell{cellsInStroke, cellsInStroke})};
}

/// The baseline: the same edit shown on the stage, which makes the level's world and draws that.
void brushStrokeShownOnStage(benchmark::State& state) {
    const EditorRig rig(0);
    rig.mode().setDrawing(false);
    int number = 0;
    for ([[maybe_unused]] const auto round : state) {
        rig.document().send(Edit(numberedStroke(++number)));
        QCoreApplication::processEvents();
    }
}
BENCHMARK(brushStrokeShownOnStage)->Iterations(10)->Unit(benchmark::kMillisecond);

void memoryOfStrokes(benchmark::State& state) {
    for ([[maybe_unused]] const auto round : state) {
        const EditorRig rig(0);
        const double before = heapMegabytes();
        for (int step = 0; step < editedSteps; ++step) {
            rig.document().send(Edit(numberedStroke(step)));
            QCoreApplication::processEvents();
        }
        state.counters["MB"] = heapMegabytes() - before;
    }
}
BENCHMARK(memoryOfStrokes)->Iterations(1)->Unit(benchmark::kMillisecond);

/// The baseline: each step keeps a number for every cell.
void memoryOfWholeCopies(benchmark::State& state) {
    for ([[maybe_unused]] const auto round : state) {
        const double before = heapMegabytes();
        std::vector history(editedSteps, std::vector<std::uint16_t>(std::size_t{editedSide} * editedSide));
        benchmark::DoNotOptimize(history);
        state.counters["MB"] = heapMegabytes() - before;
    }
}
BENCHMARK(memoryOfWholeCopies)->Iterations(1)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace understudy
