#pragma once

#include "learning/playtest/challenge.h"

#include <stop_token>

namespace understudy::bots {

/// How far a world seems to be from a win.
struct Estimate {
    /// What is still to be collected, cleared or scored.
    int tasks = 0;
    /// The moves to the next of those, or to the end.
    int moves = 0;

    /// The two as one number, in which a task counts as so many moves.
    int total(int movesPerTask = 20) const { return (tasks * movesPerTask) + moves; }
};

/// Judges worlds by the goals that it reads in the rules, and by distances that it finds by trying the keys.
/// It is only ever a guess. Threads may share one.
class Guide {
public:
    /// The challenge must outlive it. A stop leaves it with rougher distances.
    explicit Guide(const Challenge& challenge, const std::stop_token& stop = {});
    Guide(const Guide&) = delete;
    Guide& operator=(const Guide&) = delete;
    ~Guide();

    Estimate estimate(const World& world) const;
    /// From 0 at the start to 1 for a win.
    double progressOf(const World& world) const;

private:
    struct Knowledge;

    std::unique_ptr<const Knowledge> knowledge_;
};

} // namespace understudy::bots
