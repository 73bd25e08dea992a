#pragma once

#include "core/engine/rulebook.h"

#include <queue>

namespace understudy::bots {

/// How far it is through free space, from every cell to the nearest of some things that stay where they are.
/// Climbing is dearer than falling, and far dearer higher than a jump goes. Nothing is ruled out, since a
/// rule may yet break a wall or send a lift.
class Airways {
public:
    /// The world and the rules must outlive it.
    Airways(const World& start, const Rulebook& rules, KindId traveller, std::span<const Thing> targets);

    /// Measures a little more of the board, and says whether that is all.
    bool prepare();

    /// In cells on the level, for one that is going up at so many cells a second. None until it is measured.
    std::optional<int> movesFrom(Cell cell, Fixed rising = 0) const;
    /// The cells after that one, for so much of the way.
    std::vector<Cell> wayFrom(Cell cell, std::size_t cells) const;

    std::size_t bytes() const;

private:
    /// The traveller's first cell, and how many more cells its jump is good for.
    struct Perch {
        Cell cell;
        int lift = 0;
    };
    struct Room {
        bool inWall = false;
        bool onFloor = false;
    };
    using Reached = std::pair<int, std::size_t>;

    std::size_t indexOf(Perch perch) const;
    Perch perchAt(std::size_t index) const;
    Perch perchOf(Cell cell, Fixed rising) const;
    Room roomAt(Cell cell) const;
    int liftAfter(int lift, Cell way, Room there) const;
    int costOf(int lift, Cell way, Room there) const;
    void reach(Perch perch, int cost);
    void spreadFrom(Perch perch, int cost);

    const World& start_;
    const Rulebook& rules_;
    const Kind& kind_;
    int climbCost_ = 0;
    /// 0 for one that does not jump, or can do so in mid-air.
    int fullLift_ = 0;
    /// In tenths of a move.
    std::vector<int> costs_;
    std::priority_queue<Reached, std::vector<Reached>, std::greater<>> open_;
};

/// Whether rules or physics can move it.
inline bool canTravel(KindId kind, const Rulebook& rules) {
    return rules.traits(kind).mobile || rules.kind(kind).motion == Motion::Physical;
}

} // namespace understudy::bots
