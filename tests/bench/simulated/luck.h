#pragma once

#include "core/engine/hash.h"

#include <initializer_list>

namespace understudy::simulated {

/// Random choices that come out the same on every platform.
class Luck {
public:
    /// Each use of one game's seed has numbers of its own, so that the teacher never sees the judge's boards.
    enum class Use : std::uint8_t { Drawing, Trying, Teaching, Hand, Judging };

    Luck(std::uint64_t seed, Use use, int round = 0)
        : state_(Hasher().add(seed).add(use).add(round).result()) {}

    /// From `least` to `most`, both included.
    int between(int least, int most) {
        state_ += Hasher::goldenRatio;
        return least + static_cast<int>(scramble(state_) % static_cast<std::uint64_t>(most - least + 1));
    }
    bool percent(int chance) { return between(1, 100) <= chance; }
    /// From `-reach` to `reach`.
    double within(double reach) { return reach * between(-1000, 1000) / 1000; }

    template <typename List> auto oneOf(const List& list) {
        return *std::next(std::begin(list), between(0, static_cast<int>(std::size(list)) - 1));
    }
    template <typename T> T oneOf(std::initializer_list<T> list) { return oneOf<decltype(list)>(list); }

    template <typename T> void shuffle(std::vector<T>& list) {
        for (std::size_t left = list.size(); left > 1; --left)
            std::swap(list[left - 1], list[static_cast<std::size_t>(between(1, static_cast<int>(left))) - 1]);
    }

private:
    std::uint64_t state_;
};

} // namespace understudy::simulated
