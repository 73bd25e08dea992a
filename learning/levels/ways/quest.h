#pragma once

#include "learning/playtest/goals/legs.h"

namespace understudy::levels {

/// One way to win, as places to get to.
struct Quest {
    /// The kind that must get there, and the kinds that a level may start it as.
    KindId traveller{};
    std::vector<KindId> starters;
    /// All of these are to be visited first.
    std::vector<KindId> gathered;
    /// Then any one of these or, with a `finish`, a row, a column or the edge.
    std::vector<KindId> exits;
    std::optional<bots::Leg> finish;
    /// Each of the `pads` is to have one of the `pushed` on it.
    std::vector<KindId> pushed;
    std::vector<KindId> pads;
    /// What kinds turn into once all is gathered. With no second, they go.
    std::vector<std::pair<KindId, std::optional<KindId>>> changes;

    bool hasEnd() const { return !exits.empty() || finish; }
};

/// One with nowhere to go. There is none if nothing of the player's moves.
std::optional<Quest> aimlessQuestOf(const bots::Challenge& challenge);

/// Those of the game's ways to win for which the player has to go somewhere: first each by itself, and then
/// each after gathering whatever may open a way.
std::vector<Quest> questsOf(const bots::Challenge& challenge);

} // namespace understudy::levels
