#pragma once

#include "core/engine/search_key.h"
#include "learning/playtest/repertoire.h"

namespace understudy::bots {

/// The seed that levels are playtested with, and so the one that proofs hold for.
constexpr std::uint64_t proofSeed = 1;

/// A world to win from, and the moves worth making in it. It never changes, so threads may share one.
class Challenge {
public:
    Challenge(Rulebook rules, World start);
    /// From tick 0.
    Challenge(const Rulebook& rules, const Shared<Board>& board);

    const Rulebook& rules() const { return rules_; }
    const World& start() const { return start_; }
    const Repertoire& repertoire() const { return repertoire_; }
    std::uint64_t keyOf(const World& world) const { return searchKey_(world); }

    /// Replaces `acts` with those that a bot chooses among here. The same world always gives the same list.
    /// It leaves out strokes, and is not all that a player could do.
    void listActs(const World& world, std::vector<Act>& acts) const;

    /// Plays the act until the player next has a choice to make, and returns the ticks that this took: until
    /// all is still if that is near, and otherwise one hop of the player's or, off the grid, one beat.
    /// After a runaway the world counts as lost.
    int play(World& world, const Act& act, Onlooker* onlooker = nullptr) const;

private:
    int ticksToNextChoice(const World& world) const;
    void listClicks(const World& world, std::vector<Act>& acts) const;

    Rulebook rules_;
    World start_;
    Repertoire repertoire_;
    SearchKey searchKey_;
    std::vector<Act> keyActs_;
};

} // namespace understudy::bots
