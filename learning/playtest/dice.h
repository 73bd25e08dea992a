#pragma once

#include "core/engine/hash.h"

namespace understudy::bots {

/// A bot's own chance, the same on every platform.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : state_(scramble(seed)) {}

    /// From 0 to `choices - 1`.
    std::size_t roll(std::size_t choices) { return static_cast<std::size_t>(next() % choices); }
    /// From 0 up to 1.
    double fraction() { return static_cast<double>(next() >> 11U) * 0x1p-53; }
    bool oneIn(std::size_t times) { return roll(times) == 0; }
    template <typename List> const auto& pick(const List& list) { return list[roll(list.size())]; }

private:
    std::uint64_t next() { return scramble(state_ += Hasher::goldenRatio); }

    std::uint64_t state_;
};

} // namespace understudy::bots
