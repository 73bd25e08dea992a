#pragma once

#include "learning/levels/workshop.h"

#include <chrono>

// Each figure prints its own lines. docs/figures.md says how they are measured.
namespace understudy::figures {

struct Setting {
    const levels::Study& study;
    std::size_t count = 100;
    std::uint64_t seed = 1;
};

/// Evolves levels, with the graph or without: the shares that are good at each stage, and the time.
void delivery(const Setting& setting, bool usesGraph);
/// Orders one level at a time, from reading the game on.
void waiting(const Setting& setting);
/// One run from each of the game's winnable levels in turn.
void fromBases(const Setting& setting);
/// Trains a network, and compares its outputs with cells drawn at random.
void network(const Setting& setting, int rounds);
/// How agents that the generators do not use get on at each difficulty.
void difficulty(const Setting& setting);
/// How many levels each of the playtest's bots wins at each difficulty.
void agents(const Setting& setting, double seconds);

class Stopwatch {
public:
    double seconds() const {
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
    }

private:
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

} // namespace understudy::figures
