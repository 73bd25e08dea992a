#pragma once

#include "core/actions/perform.h"
#include "learning/rules/aim.h"

namespace understudy {

enum class Fit : std::uint8_t { No, Close, Exact };

/// The asked world, with the parts of the rule that are settled so far played on it. Candidates for the
/// next part are tried on copies.
class Rehearsal {
public:
    explicit Rehearsal(const Lesson& lesson) : lesson_(lesson), take_{lesson.sketch.asked()} {}

    /// How well the action meets the aim.
    Fit tryOut(const Action& action, const Aim& aim) const;
    /// Plays the action for good.
    void settleOn(const Action& action, const std::vector<Aim>& aims);
    /// A Tally aim's counter, as it now stands.
    int countFor(const Aim& aim) const;

private:
    struct Take {
        World world;
        std::vector<std::vector<Thing>> added;
    };

    Event eventFor(const Aim& aim) const;
    Thing actorFor(const Aim& aim) const;
    Fit tryOnce(const Action& action, const Aim& aim, const Event& event, std::uint64_t& chance) const;
    Fit judge(const Aim& aim, const Performance& performance) const;

    const Lesson& lesson_;
    Take take_;
    /// For each object that the maker added, the one that the rule adds in its place.
    std::vector<std::pair<ObjectId, Thing>> standIns_;
};

} // namespace understudy
