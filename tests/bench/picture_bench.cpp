#include "app/files/picture_file.h"
#include "app/window/stage/stage.h"

#include <QTemporaryDir>
#include <benchmark/benchmark.h>

namespace understudy {
namespace {

QString writeCameraPhoto(const QTemporaryDir& folder) {
    QImage photo(4000, 3000, QImage::Format_RGB32);
    QConicalGradient colours(photo.rect().center(), 0);
    colours.setStops({{0, Qt::red}, {0.5, Qt::cyan}, {1, Qt::red}});
    QPainter(&photo).fillRect(photo.rect(), colours);
    photo.save(folder.filePath("photo.jpg"));
    return folder.filePath("photo.jpg");
}

void importPhoto(benchmark::State& state) {
    const QTemporaryDir folder;
    const QString path = writeCameraPhoto(folder);
    for ([[maybe_unused]] const auto round : state)
        benchmark::DoNotOptimize(readPicture(path).value());
}
BENCHMARK(importPhoto)->Unit(benchmark::kMillisecond);

/// The baseline: the same photo, decoded at its full size and no more.
void decodePhoto(benchmark::State& state) {
    const QTemporaryDir folder;
    const QString path = writeCameraPhoto(folder);
    for ([[maybe_unused]] const auto round : state)
        benchmark::DoNotOptimize(QImage(path));
}
BENCHMARK(decodePhoto)->Unit(benchmark::kMillisecond);

/// A board of 200 by 200 that is all water, whose picture has this many frames at 6 a second. One frame is
/// the baseline.
void paintRipplingBoard(benchmark::State& state) {
    constexpr Size size{200, 200};
    QImage ripple(16, 16, QImage::Format_RGB32);
    ripple.fill(Qt::blue);
    Game game;
    game.kinds = {
        {.name = "water",
         .artwork = Shared(artworkOf(QList<QImage>(state.range(0), ripple), Artwork::Form::Pixels))}};
    game.legend = {{" ", {}}, {"~", {{KindId{0}}}}};
    Board board{size, game.legend, Grid(size)};
    for (int cell = 0; cell < size.width * size.height; ++cell)
        board.cells.set({cell % size.width, cell / size.width}, 1);
    game.levels = {Shared(std::move(board))};

    StageScene scene{World::begin(game.levels.front(), game.kinds, game.counters, 1), Rulebook(game)};
    scene.frame = frameOf(scene.world, scene.rules, std::nullopt);
    Stage stage(scene);
    QImage screen(790, 480, QImage::Format_RGB32);
    stage.resize(screen.size());
    for ([[maybe_unused]] const auto round : state) {
        ++scene.world.tick;
        stage.setScene(scene);
        stage.render(&screen);
    }
}
BENCHMARK(paintRipplingBoard)->Arg(1)->Arg(4)->Iterations(600)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace understudy
