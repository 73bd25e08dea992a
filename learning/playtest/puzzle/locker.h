#pragma once

#include "learning/playtest/puzzle/stage.h"

#include <deque>
#include <tsl/robin_map.h>

namespace understudy::bots::puzzle {

/// Keeps positions in four bytes for each loose thing. Things, and what else a world holds, recur so often
/// that each is kept once and named by a number.
class Locker {
public:
    using Ticket = std::uint32_t;

    explicit Locker(const Stage& stage) : stage_(stage) {}

    /// It leaves the position's world without its things. The time is not kept.
    Ticket put(Position& position);
    void fetch(Ticket ticket, Position& position) const;

    bool isFull() const { return words_.size() > std::numeric_limits<Ticket>::max() / 2; }
    std::size_t bytes() const;

private:
    using Numbers = tsl::robin_map<std::uint64_t, std::uint32_t>;

    std::uint32_t numberFor(const Thing& thing);
    std::uint32_t numberFor(const World& remainder);

    const Stage& stage_;
    /// For each position: its remainder, its walker, how many things it has, and those.
    std::deque<std::uint32_t> words_;
    std::vector<Thing> things_{Thing{}};
    Numbers thingNumbers_;
    std::deque<World> remainders_;
    Numbers remainderNumbers_;
    std::size_t remainderBytes_ = 0;
};

} // namespace understudy::bots::puzzle
