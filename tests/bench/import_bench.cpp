#include "app/files/game_file.h"
#include "app/import/importing.h"
#include "tests/support/games.h"

#include <QTemporaryDir>
#include <benchmark/benchmark.h>
#include <random>

namespace understudy {
namespace {

/// Sokoban rooms of 10 by 10 with titles, as a file and as the game that has them.
class ManyLevels {
public:
    explicit ManyLevels(std::int64_t count) {
        constexpr std::string_view inside = "      ###$.*";
        std::mt19937 chance(1);
        QByteArray text;
        for (std::int64_t level = 1; level <= count; ++level) {
            text += "; Room " + QByteArray::number(level) + "\n";
            forEachCell({{}, {10, 10}}, [&](Cell cell) {
                const bool isWall = !Area{{1, 1}, {8, 8}}.contains({cell, {}});
                const char within = cell == Cell{5, 5} ? '@' : inside[chance() % inside.size()];
                text += isWall ? '#' : within;
                text += cell.x == 9 ? "\n" : "";
            });
            text += '\n';
        }
        must(replaceFile(collection(), text.toStdString()));
        whole_ = import();
        must(saveGame(whole_, saved()));
    }

    QString collection() const { return folder_.filePath("rooms.xsb"); }
    QString saved() const { return folder_.filePath("rooms.understudy"); }
    const Game& whole() const { return whole_; }
    Game import() const { return must(imported(must(readLevelFile(collection(), starter_)), starter_)); }

private:
    QTemporaryDir folder_;
    Game starter_ = starterBoard("sokoban");
    Game whole_;
};

template <typename Work> void timeWithManyLevels(benchmark::State& state, Work work) {
    const ManyLevels levels(state.range(0));
    for ([[maybe_unused]] auto each : state)
        benchmark::DoNotOptimize(work(levels));
    state.SetItemsProcessed(state.iterations() * state.range(0));
}

void importLevels(benchmark::State& state) {
    timeWithManyLevels(state, [](const ManyLevels& levels) { return levels.import(); });
}

void saveLevels(benchmark::State& state) {
    timeWithManyLevels(state,
                       [](const ManyLevels& levels) { return saveGame(levels.whole(), levels.saved()); });
}

void openLevels(benchmark::State& state) {
    timeWithManyLevels(state, [](const ManyLevels& levels) { return must(loadGame(levels.saved())); });
}

/// The baseline: the collection is only read and split into lines.
void splitLevelsIntoLines(benchmark::State& state) {
    timeWithManyLevels(state, [](const ManyLevels& levels) {
        return QString::fromStdString(must(readFile(levels.collection()))).split('\n');
    });
}

void withManyLevels(benchmark::internal::Benchmark* timed) {
    timed->Arg(1000)->Arg(10'000)->UseRealTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK(importLevels)->Apply(withManyLevels);
BENCHMARK(saveLevels)->Apply(withManyLevels);
BENCHMARK(openLevels)->Apply(withManyLevels);
BENCHMARK(splitLevelsIntoLines)->Apply(withManyLevels);

} // namespace
} // namespace understudy
