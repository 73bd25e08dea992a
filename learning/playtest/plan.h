#pragma once

#include "core/engine/fast_forward.h"

#include <bit>
#include <initializer_list>

// Everything in `playtest` is in a namespace of its own, since bots have goals, moves and plans of their own.
namespace understudy::bots {

class KeySet {
public:
    constexpr KeySet() = default;
    constexpr KeySet(std::initializer_list<Key> keys) {
        for (const Key key : keys)
            bits_ |= bitOf(key);
    }
    /// Those that are down.
    static KeySet of(const World& world);

    constexpr bool has(Key key) const { return (bits_ & bitOf(key)) != 0; }
    constexpr bool isEmpty() const { return bits_ == 0; }
    constexpr KeySet with(KeySet more) const { return KeySet(bits_ | more.bits_); }
    constexpr KeySet without(KeySet fewer) const { return KeySet(bits_ & ~fewer.bits_); }
    template <typename Visit> void forEach(Visit visit) const {
        for (std::uint32_t left = bits_; left != 0; left &= left - 1)
            visit(static_cast<Key>(std::countr_zero(left)));
    }

    friend constexpr bool operator==(KeySet, KeySet) = default;

private:
    constexpr explicit KeySet(std::uint32_t bits) : bits_(bits) {}
    static constexpr std::uint32_t bitOf(Key key) { return std::uint32_t{1} << static_cast<unsigned>(key); }

    std::uint32_t bits_ = 0;
};

/// What a player does at one moment. With nothing set, they let go of every key and wait.
struct Act {
    /// These are down from now on, and all others are up.
    KeySet held;
    /// These go down and come up again within the tick. None is also held.
    KeySet tapped;
    std::optional<Cell> click;
    std::optional<Point> pointer;
    Shared<Line> stroke;

    friend bool operator==(const Act&, const Act&) = default;
};

/// An act, and the ticks that are played from it until the next.
struct Move {
    Act act;
    int ticks = 1;

    friend bool operator==(const Move&, const Move&) = default;
};

using Plan = std::vector<Move>;

/// What the act comes to for a player who has these keys down: releases, then presses, then taps.
Input inputFor(const Act& act, KeySet down);

std::int64_t ticksOf(const Plan& plan);

/// The plan's first so many ticks.
Plan firstTicksOf(const Plan& plan, std::int64_t ticks);

/// A move as a recording holds it.
struct TimedInput {
    Input input;
    int ticks = 1;
};

/// With the moves that change nothing joined to those before them.
std::vector<TimedInput> recordingOf(const Plan& plan, KeySet down = {});

/// Plays until the plan or the level ends. After a runaway the world counts as lost.
World played(World world, const Rulebook& rules, std::span<const Move> plan, Onlooker* onlooker = nullptr);

/// Whether it wins when played as the window would play it, one `tick` at a time.
bool wins(const Plan& plan, World world, const Rulebook& rules);

} // namespace understudy::bots
