// Usage: threaded_playtest GAME...
// Gives ThreadSanitizer the bots to watch, without Qt: it playtests each game on several threads, as far as a
// verdict, up to a small cap on memory, and until it is cancelled. It has levels made for the first.
#include "core/format/game_text.h"
#include "learning/levels/workshop.h"
#include "learning/playtest/playtest.h"

#include <fstream>
#include <iostream>
#include <sstream>
#include <thread>

namespace {

using namespace understudy;

constexpr unsigned threads = 4;

/// Two at once share a rulebook, as the window's quiet check and its panel do.
int winsOfTwoPlaytests(const Rulebook& rules) {
    const bots::PlaytestOptions options{.levels = {0}, .seconds = 1.5, .threads = threads};
    const std::jthread cramped([&] {
        bots::PlaytestOptions small = options;
        small.memoryBytes = std::size_t{1} << 20U;
        bots::Playtester(small).playtest(rules);
    });
    return bots::Playtester(options).playtest(rules).levels.at(0).verdict == bots::Verdict::Winnable ? 1 : 0;
}

/// The stop comes from another thread, once the bots have been at work for a while.
bool isCancelledMidway(const Rulebook& rules) {
    const bots::PlaytestOptions options{
        .levels = std::vector<std::size_t>(10'000, rules.game().levels.size() - 1), .threads = threads};
    std::stop_source stop;
    const std::jthread canceller([&] {
        std::this_thread::sleep_for(std::chrono::milliseconds(500));
        stop.request_stop();
    });
    return bots::Playtester(options).playtest(rules, stop.get_token()).cancelled;
}

bool makesLevels(const Rulebook& rules) {
    const auto study = levels::Study::of(rules, {}, {});
    const levels::Order order{.count = 6, .threads = threads, .generations = 200};
    return study && levels::makeLevels(**study, order, {}, {}).delivered == order.count;
}

} // namespace

int main(int argc, char* argv[]) {
    int wins = 0;
    for (const char* path : std::span(argv, static_cast<std::size_t>(argc)).subspan(1)) {
        std::ostringstream text;
        text << std::ifstream(path).rdbuf();
        const Result<Game> game = readGame(text.str());
        if (!game) {
            std::cerr << path << ": " << game.error().message << '\n';
            return 1;
        }
        const Rulebook rules(*game);
        if (path == argv[1] && !makesLevels(rules)) {
            std::cerr << path << ": too few levels were made\n";
            return 1;
        }
        wins += winsOfTwoPlaytests(rules);
        if (!isCancelledMidway(rules)) {
            std::cerr << path << ": the playtest was not cancelled\n";
            return 1;
        }
    }
    // With none, the way that a verdict is handed over went unwatched.
    std::cout << "The bots won " << wins << " of " << argc - 1 << " games.\n";
    return wins > 0 ? 0 : 1;
}
