// How many moves a second a search can make. A move is a key with all the ticks that follow it.
#include "core/engine/fast_forward.h"
#include "core/engine/hash.h"
#include "core/engine/search_key.h"
#include "core/model/lists.h"
#include "tests/support/games.h"

#include <benchmark/benchmark.h>
#include <random>

namespace understudy {
namespace {

constexpr Size storeSize{13, 9};
constexpr std::array<std::string_view, 9> storeRows{"#############", //
                                                    "#   #       #", //
                                                    "# .   $ # . #", //
                                                    "#   $       #", //
                                                    "## #  @ $  ##", //
                                                    "#    $   #  #", //
                                                    "# . #  $  . #", //
                                                    "#      .    #", //
                                                    "#############"};
constexpr std::array arrows{Key::Left, Key::Right, Key::Up, Key::Down};
/// The level begins again after this many, while its crates can still be pushed.
constexpr std::size_t movesInRound = 100;

/// Indexes into a list of keys: far more than a processor can learn to foresee.
std::vector<std::uint8_t> randomChoices(std::size_t among, int seed) {
    std::mt19937 chance(static_cast<unsigned>(seed));
    std::vector<std::uint8_t> choices(10'000 * movesInRound);
    for (std::uint8_t& choice : choices)
        choice = static_cast<std::uint8_t>(chance() % among);
    return choices;
}

void countMoves(benchmark::State& state, std::size_t moves) {
    state.counters["moves"] = {static_cast<double>(moves), benchmark::Counter::kIsRate};
}

/// A round of moves for each iteration, from the start.
template <typename Position, typename Move>
void playRounds(benchmark::State& state, const Position& start, Move move) {
    const std::vector<std::uint8_t> choices = randomChoices(arrows.size(), state.thread_index());
    std::size_t moves = 0;
    for ([[maybe_unused]] auto each : state) {
        Position position = start;
        for (const std::uint8_t choice : std::span(choices).subspan(moves % choices.size(), movesInRound))
            move(position, choice);
        moves += movesInRound;
        benchmark::DoNotOptimize(position);
    }
    countMoves(state, moves);
}

/// The taught game, on that level.
struct TaughtStore {
    Rulebook rules{taughtStarter("sokoban")};
    SearchKey key{rules};
    World start;
    std::array<Input, arrows.size()> taps;

    TaughtStore() {
        const Game& game = rules.game();
        Board board{storeSize, game.levels.front()->stacks, Grid(storeSize)};
        forEachCell(board.area(), [&](Cell cell) {
            const char symbol =
                storeRows.at(static_cast<std::size_t>(cell.y))[static_cast<std::size_t>(cell.x)];
            const Stack* stack =
                findIf(board.stacks, [&](const Stack& each) { return each.symbol[0] == symbol; });
            board.cells.set(cell, static_cast<std::uint16_t>(stack - board.stacks.data()));
        });
        start = World::begin(Shared(std::move(board)), game.kinds, game.counters, 1);
        for (std::size_t arrow = 0; arrow < arrows.size(); ++arrow)
            taps.at(arrow).keys = {{arrows.at(arrow), true}, {arrows.at(arrow), false}};
    }

    /// Until everything is at rest again.
    void move(World& world, std::size_t arrow) const {
        static const Input none;
        fastForward(world, rules, taps.at(arrow), 1);
        fastForward(world, rules, none, ticksToStillness(world, rules).value());
    }
};

const TaughtStore& taughtStore() {
    static const TaughtStore store;
    return store;
}

/// The limit: a stepper that knows nothing but this one game.
class PlainStore {
public:
    PlainStore() {
        std::size_t cell = 0;
        for (const std::string_view row : storeRows)
            for (const char symbol : row) {
                cells_.at(cell) =
                    static_cast<std::uint8_t>((symbol == '#' ? wall : 0) | (symbol == '.' ? goal : 0));
                bareGoals_ += symbol == '.' ? 1 : 0;
                keeper_ = symbol == '@' ? cell : keeper_;
                if (symbol == '$')
                    toggleCrate(cell);
                ++cell;
            }
    }

    /// Says whether it pushed a crate.
    bool move(std::size_t arrow) {
        constexpr std::array<std::ptrdiff_t, arrows.size()> strides{-1, 1, -storeSize.width, storeSize.width};
        const auto stride = static_cast<std::size_t>(strides[arrow]);
        const std::size_t next = keeper_ + stride;
        const bool pushes = (cells_[next] & crate) != 0;
        if (bareGoals_ == 0 || (cells_[pushes ? next + stride : next] & (wall | crate)) != 0)
            return false;
        keeper_ = next;
        if (pushes) {
            toggleCrate(next);
            toggleCrate(next + stride);
        }
        return pushes;
    }

    std::uint64_t key() const { return cratesHash_ + keeper_; }
    Cell keeper() const {
        return {static_cast<int>(keeper_) % storeSize.width, static_cast<int>(keeper_) / storeSize.width};
    }

private:
    static constexpr std::uint8_t wall = 1;
    static constexpr std::uint8_t goal = 2;
    static constexpr std::uint8_t crate = 4;

    void toggleCrate(std::size_t cell) {
        cells_[cell] ^= crate;
        cratesHash_ ^= scramble(cell);
        if ((cells_[cell] & goal) != 0)
            bareGoals_ += (cells_[cell] & crate) != 0 ? -1 : 1;
    }

    std::array<std::uint8_t, std::size_t{storeSize.width} * storeSize.height> cells_{};
    std::size_t keeper_ = 0;
    int bareGoals_ = 0;
    std::uint64_t cratesHash_ = 0;
};

/// Checks that the two play the same game, and gives the shares of moves that push and that are blocked.
void compareStores(benchmark::State& state) {
    constexpr std::size_t rounds = 200;
    const TaughtStore& store = taughtStore();
    const KindId keeper = store.rules.game().kindNamed("keeper").value();
    const std::vector<std::uint8_t> choices = randomChoices(arrows.size(), 0);
    double pushes = 0;
    double blocked = 0;
    for (std::size_t round = 0; round < rounds; ++round) {
        World world = store.start;
        PlainStore plain;
        for (const std::uint8_t choice : std::span(choices).subspan(round * movesInRound, movesInRound)) {
            const Cell before = plain.keeper();
            store.move(world, choice);
            pushes += plain.move(choice) ? 1 : 0;
            blocked += plain.keeper() == before ? 1 : 0;
            if (world.thingsOf(keeper).front().cell() != plain.keeper()) {
                state.SkipWithError("the plain stepper and the taught game disagree");
                return;
            }
        }
    }
    state.counters["pushes"] = pushes / (rounds * movesInRound);
    state.counters["blocked"] = blocked / (rounds * movesInRound);
}

void sokobanMoves(benchmark::State& state) {
    const TaughtStore& store = taughtStore();
    playRounds(state, separateCopyOf(store.start),
               [&](World& world, std::size_t arrow) { store.move(world, arrow); });
}
BENCHMARK(sokobanMoves)->Threads(1)->Threads(2)->UseRealTime();

void sokobanMovesWithCopyAndKey(benchmark::State& state) {
    const TaughtStore& store = taughtStore();
    playRounds(state, separateCopyOf(store.start), [&](World& world, std::size_t arrow) {
        World next = world;
        store.move(next, arrow);
        benchmark::DoNotOptimize(store.key(next));
        world = std::move(next);
    });
}
BENCHMARK(sokobanMovesWithCopyAndKey)->Threads(1)->Threads(2)->UseRealTime();

void plainSokobanMoves(benchmark::State& state) {
    playRounds(state, PlainStore(), [](PlainStore& store, std::size_t arrow) { store.move(arrow); });
    compareStores(state);
}
BENCHMARK(plainSokobanMoves)->UseRealTime();

void plainSokobanMovesWithCopyAndKey(benchmark::State& state) {
    playRounds(state, PlainStore(), [](PlainStore& store, std::size_t arrow) {
        PlainStore next = store;
        next.move(arrow);
        benchmark::DoNotOptimize(next);
        benchmark::DoNotOptimize(next.key());
        store = next;
    });
}
BENCHMARK(plainSokobanMovesWithCopyAndKey)->UseRealTime();

/// A random key of the game's is held for ten ticks, on a copy of the world, which is then given its search
/// key. The first level begins again when it ends or a round is over, so chasers meet some moments again, as
/// they do in a search.
void starterMovesWithCopyAndKey(benchmark::State& state, const char* name) {
    constexpr int ticksInMove = 10;
    const Rulebook rules(taughtStarter(name));
    const Game& game = rules.game();
    const SearchKey key(rules);
    const std::vector<const Rule*>& presses = rules.all(Cause::Press);
    const std::vector<std::uint8_t> choices = randomChoices(presses.size(), 0);
    World start = World::begin(game.levels.front(), game.kinds, game.counters, 1);
    fastForward(start, rules, {}, 1);
    World world;
    Input input;
    std::size_t moves = 0;
    double ticks = 0;
    for ([[maybe_unused]] auto each : state) {
        World next = moves % movesInRound == 0 || world.standing != Standing::Playing ? start : world;
        input.keys.clear();
        for (const Key held : next.keys.oldestFirst())
            input.keys.push_back({held, false});
        input.keys.push_back({presses[choices[moves++ % choices.size()]]->trigger.key, true});
        ticks += fastForward(next, rules, input, ticksInMove).ticks;
        benchmark::DoNotOptimize(key(next));
        world = std::move(next);
    }
    countMoves(state, moves);
    state.counters["ticks"] = {ticks, benchmark::Counter::kIsRate};
}
BENCHMARK_CAPTURE(starterMovesWithCopyAndKey, goldrunner, "goldrunner");
BENCHMARK_CAPTURE(starterMovesWithCopyAndKey, pacman, "pacman");
BENCHMARK_CAPTURE(starterMovesWithCopyAndKey, platformer, "platformer");

} // namespace
} // namespace understudy
