#include "app/cli/playtest/playtest_command.h"

#include "app/cli/interruption.h"
#include "app/cli/playtest/printer.h"
#include "app/cli/progress_line.h"
#include "learning/playtest/reasons.h"

#include <future>
#include <iostream>
#include <mutex>
#include <numeric>

namespace understudy {
namespace {

/// The bots play on a thread of their own, so that this one can answer Ctrl-C whatever they are in the middle
/// of.
class PlaytestRun {
public:
    PlaytestRun(const Game& game, const PlaytestRequest& request)
        : rules_(game), levels_(request.options.levels),
          printer_(request.json ? jsonPrinter(rules_, std::cout) : tablePrinter(rules_, std::cout)),
          tester_(request.options,
                  {.working = [this](std::size_t level, double share) { show(level, share); },
                   .finished = [this](const bots::LevelReport& level) { print(level); }}) {}

    [[noreturn]] void runAndExit(const std::string& gameName) {
        catchInterruption();
        bots::PlaytestReport report{.lacks = bots::lacksIn(rules_), .cancelled = true};
        std::future<bots::PlaytestReport> playing =
            std::async(std::launch::async, [this] { return tester_.playtest(rules_, stop_.get_token()); });
        if (waitFor(playing))
            report = playing.get();

        // It is never unlocked, which keeps bots that have not stopped from printing more.
        printing_.lock();
        progress_.clear();
        printer_->finish(report, std::span(levels_).subspan(printed_));
        const bool written = !std::cout.flush().fail();
        if (!written)
            std::cerr << "understudy: standard output: it cannot be written to\n";
        else if (report.cancelled)
            std::cerr << "understudy: " << gameName << ": the playtest was interrupted\n";
        std::_Exit(written && !report.cancelled ? EXIT_SUCCESS : EXIT_FAILURE);
    }

private:
    /// Says whether the bots have finished. Once they are told to stop, they get only a moment.
    bool waitFor(const std::future<bots::PlaytestReport>& playing) {
        constexpr auto glance = std::chrono::milliseconds(10);
        constexpr auto grace = std::chrono::milliseconds(100);
        while (!isInterrupted() && !stop_.stop_requested())
            if (playing.wait_for(glance) == std::future_status::ready)
                return true;
        stop_.request_stop();
        return playing.wait_for(grace) == std::future_status::ready;
    }

    void show(std::size_t level, double share) {
        const std::scoped_lock lock(printing_);
        progress_.show("level " + std::to_string(level + 1) + ", with " + std::to_string(printed_) + " of " +
                           std::to_string(levels_.size()) + " done. Ctrl-C stops.",
                       share);
    }

    void print(const bots::LevelReport& level) {
        const std::scoped_lock lock(printing_);
        progress_.clear();
        printer_->addLevel(level, stop_.get_token());
        ++printed_;
        if (std::cout.fail())
            stop_.request_stop();
    }

    Rulebook rules_;
    std::vector<std::size_t> levels_;
    std::stop_source stop_;
    /// Guards the next three.
    std::mutex printing_;
    std::unique_ptr<PlaytestPrinter> printer_;
    ProgressLine progress_;
    std::size_t printed_ = 0;
    bots::Playtester tester_;
};

} // namespace

Problem runPlaytest(const Game& game, const std::string& gameName, PlaytestRequest request) {
    std::vector<std::size_t>& levels = request.options.levels;
    for (const std::size_t level : levels)
        if (level >= game.levels.size())
            return {gameName + ": there is no level " + std::to_string(level + 1) + "; the game has " +
                    std::to_string(game.levels.size())};
    if (levels.empty()) {
        levels.resize(game.levels.size());
        std::iota(levels.begin(), levels.end(), 0);
    }
    PlaytestRun(game, request).runAndExit(gameName);
}

} // namespace understudy
