#pragma once

#include "learning/playtest/puzzle/stage.h"

#include <map>

namespace understudy::bots::puzzle {

/// Where the walker is and, if any rule cares, which way it faces.
using Stance = std::uint16_t;

/// A tap that may do more than move the walker.
struct Attempt {
    Stance from = 0;
    /// An index among the stage's keys.
    std::uint16_t key = 0;
    /// The square of the loose thing that makes it more than a walk, if that is all that does.
    std::optional<Stage::Square> meets;
    /// The square of `from`, if it meets anything.
    Stage::Square stand = 0;
};

/// All that the walker can get to by walking alone.
struct Range {
    /// Nearest first.
    std::vector<Stance> stances;
    std::vector<Attempt> attempts;
    /// Of the set of stances.
    std::uint64_t hash = 0;
};

/// Which taps only move the walker, found by trying each on the bare stage the first time that it is needed.
/// It may be wrong about an odd game, so whatever is built on it must be replayed.
class Walks {
public:
    explicit Walks(const Stage& stage);

    /// The position must have a walker. The result is valid until the next call.
    const Range& rangeIn(const Position& position);
    /// The keys that lead to a stance of the last range; none if it is not in that.
    std::optional<std::vector<std::size_t>> routeTo(Stance stance) const;
    Thing standing(Thing walker, Stance stance);

    std::size_t bytes() const;

private:
    struct Step {
        enum class Is : std::uint8_t { Untried, Plain, More };

        Is is = Is::Untried;
        Stance to = 0;
        /// A run of `watched_`: it is plain only if no loose thing is on any of these squares.
        std::uint16_t count = 0;
        std::uint32_t first = 0;
    };

    /// How one kind walks.
    struct Gait {
        std::size_t facings = 1;
        /// By stance, then key.
        std::vector<Step> steps;
    };

    struct Visit {
        std::uint32_t flood = 0;
        Stance from = 0;
        std::uint16_t key = 0;
    };

    Gait& gaitOf(const Thing& walker);
    Stance stanceOf(const Thing& walker, const Gait& gait) const;
    Step tried(const Thing& walker, std::size_t key);
    void markLoose(const Position& position);
    void follow(const Step& step, Stance from, std::uint16_t key, const Gait& gait);

    const Stage& stage_;
    std::map<KindId, Gait> gaits_;
    std::vector<Stage::Square> watched_;
    /// Marks count floods, so that they need no clearing.
    std::uint32_t flood_ = 0;
    std::vector<std::uint32_t> looseMarks_;
    std::vector<Visit> visits_;
    Range range_;
};

} // namespace understudy::bots::puzzle
