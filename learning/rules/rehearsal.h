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

    const Lesson& lesson() const { return lesson_; }

    /// How well the action meets the aim.
    Fit tryOut(const Action& action, const Aim& aim) const;
    /// Plays the action for good.
    void settleOn(const Action& action, const std::vector<Aim>& aims);
    /// A Tally aim's counter, as it now stands.
    int countFor(const Aim& aim) const;
    /// The role of an object that the maker added; none for any other.
    std::optional<Role> addedRoleOf(ObjectId object) const;
    /// The role beside which an added object appears.
    Role makerOf(const Aim& aim) const;

private:
    struct Take {
        World world;
        std::vector<std::vector<Thing>> added;
        std::vector<Thing> moved;
    };

    /// An object that the maker added, and the one that the rule adds in its place.
    struct StandIn {
        ObjectId shown{};
        Thing thing;
        Role maker;
    };

    const StandIn* standInFor(ObjectId object) const;
    void performFor(const Aim& aim, const Action& action, Performance& performance) const;
    Thing actorFor(const Aim& aim) const;
    Fit tryOnce(const Action& action, const Aim& aim, const Event& event, std::uint64_t& chance) const;
    Fit judge(const Action& action, const Aim& aim, const Performance& performance) const;

    const Lesson& lesson_;
    Take take_;
    /// In the order of their spawns.
    std::vector<StandIn> standIns_;
};

} // namespace understudy
