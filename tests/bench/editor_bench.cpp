#include "app/window/look/theme.h"
#include "app/window/shell/main_window.h"
#include "tests/bench/heap.h"

#include <QApplication>
#include <QTest>
#include <benchmark/benchmark.h>

namespace understudy {
namespace {

constexpr int editedSide = 500;
constexpr int editedSteps = 1000;
constexpr int cellsInStroke = 40;

/// Every cell has floor, and a third of them a wall.
Game fullBoardGame() {
    Game game;
    game.kinds = {{.name = "gem", .picture = "gem"},
                  {.name = "floor", .picture = "grass", .backdrop = true},
                  {.name = "wall", .picture = "wall", .solid = true}};
    game.legend = {{".", {{KindId{1}}}}, {"#", {{KindId{1}}, {KindId{2}}}}};
    Board board{{editedSide, editedSide}, game.legend, Grid({editedSide, editedSide})};
    forEachCell(board.area(), [&](Cell cell) { board.cells.set(cell, (cell.x + cell.y) % 3 == 0 ? 1 : 0); });
    game.levels = {Shared(std::move(board))};
    return game;
}

/// The real window in Draw mode, zoomed in by some steps from the whole board.
class EditorRig {
public:
    explicit EditorRig(int zoomSteps) {
        applyTheme();
        window_.resize(1280, 720);
        window_.show();
        window_.showGame({fullBoardGame(), {}});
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
    const EditorRig rig(static_cast<int>(state.range(0)));
    for ([[maybe_unused]] const auto round : state) {
        rig.strokeAcross();
        state.PauseTiming();
        if (!rig.document().session().canUndo())
            state.SkipWithError("The stroke drew nothing");
        rig.undo();
        state.ResumeTiming();
    }
}
BENCHMARK(brushStroke)->Arg(0)->Arg(10)->Iterations(100)->Unit(benchmark::kMillisecond);

void brushStrokeUndone(benchmark::State& state) {
    const EditorRig rig(static_cast<int>(state.range(0)));
    for ([[maybe_unused]] const auto round : state) {
        state.PauseTiming();
        rig.strokeAcross();
        state.ResumeTiming();
        rig.undo();
    }
}
BENCHMARK(brushStrokeUndone)->Arg(0)->Arg(10)->Iterations(100)->Unit(benchmark::kMillisecond);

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
