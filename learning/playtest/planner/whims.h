#pragma once

#include "learning/playtest/challenge.h"
#include "learning/playtest/dice.h"

namespace understudy::bots {

/// Plays at random, but as a hand does: it keeps to an act for a while, and goes back to those that have
/// helped.
class Whims {
public:
    /// The challenge must outlive it.
    Whims(const Challenge& challenge, std::uint64_t seed) : challenge_(challenge), dice_(seed) {}

    /// The act for the next beat.
    const Act& next(const World& world);
    /// Whether `next` will choose afresh.
    bool isSpent() const { return beatsLeft_ == 0; }
    void drop() { beatsLeft_ = 0; }
    /// Notes that the act brought a win nearer.
    void praise(const Act& act);

private:
    Act choose(const World& world);

    const Challenge& challenge_;
    Dice dice_;
    std::vector<Act> acts_;
    std::vector<Act> helpful_;
    Act act_;
    std::size_t beatsLeft_ = 0;
};

} // namespace understudy::bots
