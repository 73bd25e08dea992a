#pragma once

#include "learning/playtest/challenge.h"
#include "learning/playtest/report.h"

#include <stop_token>

namespace understudy::bots {

struct PlaytestOptions {
    /// From 0. With none, all.
    std::vector<std::size_t> levels;
    /// The most for each level.
    double seconds = 10;
    Bot bot = Bot::Auto;
    std::size_t memoryBytes = std::size_t{1} << 30U;
    /// 0 for one on each core.
    unsigned threads = 0;
    /// Whether to gather `Findings` and rate the difficulty. Without, it stops at the verdict.
    bool survey = true;
};

/// These are called on the thread that runs the playtest.
struct Progress {
    /// Some ten times a second, with the level (from 0) and the share of its time that is used.
    std::function<void(std::size_t level, double share)> working;
    std::function<void(const LevelReport&)> finished;
};

/// Has bots play. Each call returns within 200 ms of a stop, with what was found until then. A long search's
/// memory takes longer than that to give back, so it is kept until the next call or this is destroyed.
class Playtester {
public:
    explicit Playtester(PlaytestOptions options, Progress progress = {});
    Playtester(const Playtester&) = delete;
    Playtester& operator=(const Playtester&) = delete;
    ~Playtester();

    PlaytestReport playtest(const Rulebook& rules, const std::stop_token& stop = {});
    /// From any world: a level with kinds left out, or where a stuck player is. The report's level is 0.
    LevelReport attempt(Challenge challenge, const std::stop_token& stop = {});

private:
    struct Work;

    LevelReport attempt(Challenge challenge, std::size_t level, const std::stop_token& stop);

    PlaytestOptions options_;
    Progress progress_;
    std::unique_ptr<Work> work_;
};

} // namespace understudy::bots
