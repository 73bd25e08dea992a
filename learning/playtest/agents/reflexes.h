#pragma once

#include "learning/playtest/agents/gait.h"
#include "learning/playtest/dice.h"
#include "learning/playtest/observation.h"

#include <map>

// The parts of the reactive agent. None of them is given a world or the rules.
namespace understudy::bots {

/// An observation, read by offsets from the player's first cell. What is beyond it is `Outside`.
class Glance {
public:
    using Sight = Observation::Sight;

    static constexpr Area window{-Observation::middle, {Observation::side, Observation::side}};

    explicit Glance(const Observation& observation);

    const Observation& seen() const { return seen_; }
    Cell onBoard(Cell offset = {}) const { return seen_.corner + Observation::middle + offset; }
    /// The cells that the player fills.
    Area body() const { return {{}, size_}; }

    Sight terrainAt(Cell offset) const { return sightAt(seen_.terrain, offset); }
    Sight moverAt(Cell offset) const { return sightAt(seen_.movers, offset); }
    /// In either grid.
    bool has(Sight sight, Cell offset) const {
        return terrainAt(offset) == sight || moverAt(offset) == sight;
    }
    bool has(Sight sight, Area area) const;
    bool isFloor(Cell offset) const { return has(Sight::Solid, offset) || has(Sight::Platform, offset); }
    std::optional<Cell> nearest(Sight sight) const;

private:
    static Sight sightAt(const Observation::Grid& grid, Cell offset);

    const Observation& seen_;
    Size size_;
};

/// Where the player has been in this go.
class Footprints {
public:
    void add(Cell cell);
    int visitsTo(Cell cell) const;
    /// The decisions since it last got somewhere new, or since `takeHeart`.
    int staleness() const { return staleness_; }
    void takeHeart() { staleness_ = 0; }

private:
    std::map<Cell, int> visits_;
    int staleness_ = 0;
};

/// One way of answering what is seen.
class Reflexes {
public:
    virtual ~Reflexes() = default;
    virtual Act answer(const Glance& glance) = 0;
};

/// For a player that runs and jumps: it clears walls, pits and enemies.
std::unique_ptr<Reflexes> runningReflexes(Gait gait, Dice dice);
/// For one that can only jump: it keeps level with the next gap.
std::unique_ptr<Reflexes> flappingReflexes(Gait gait, Dice dice);
/// For one that walks every way: it takes the shortest safe way to a prize, or to where it has been least.
std::unique_ptr<Reflexes> roamingReflexes(Gait gait, Dice dice);
/// For one that slides along a line, by keys or with the pointer: it lines up with what is coming.
std::unique_ptr<Reflexes> slidingReflexes(Gait gait, bool points, Dice dice);

} // namespace understudy::bots
