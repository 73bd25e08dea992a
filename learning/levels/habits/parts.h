#pragma once

#include "core/engine/rulebook.h"

namespace understudy::levels {

/// The part that a kind plays in levels, as the rules and the maker's own levels tell.
struct Part {
    /// It is set down on the terrain. Otherwise it is terrain.
    bool isThing = false;
    /// Terrain that the player uses up, such as dots or dirt. A thing takes its place.
    bool isCarpet = false;
    bool isPlayer = false;
    /// Meeting it can lose the level or take a life.
    bool harms = false;
    /// Some way to win is about it.
    bool isGoal = false;
    /// Something harmless happens when the player meets it.
    bool isPrize = false;
    /// It is only there to be looked at.
    bool isDecoration = false;
    /// Some rule moves it, or physics does.
    bool moves = false;
};

class Parts {
public:
    /// There must be a level.
    Parts(const Rulebook& rules, std::span<const Shared<Board>> levels);

    const Part& operator[](KindId kind) const { return parts_[numberOf(kind)]; }

private:
    void readMeetings(const Rulebook& rules);
    void readGoals(const Rulebook& rules, const Shared<Board>& level);
    void readLevels(const Rulebook& rules, std::span<const Shared<Board>> levels);

    std::vector<Part> parts_;
};

} // namespace understudy::levels
