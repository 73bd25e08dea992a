#include "learning/playtest/agents/sights.h"

#include "core/actions/verb.h"
#include "core/model/lists.h"

namespace understudy::bots {
namespace {

/// Reads the rules that are about one kind and the player.
class SightReader {
public:
    using Sight = Observation::Sight;

    SightReader(KindId kind, const Rulebook& rules, const Repertoire& repertoire)
        : kind_(kind), rules_(rules), repertoire_(repertoire) {}

    KindSight read() const {
        // What comes of the player going for it, and of its coming at the player.
        Sight sought = sightIn(rules_.match({Cause::Click, sample(kind_)}).rule);
        Sight suffered = Sight::Empty;
        bool bars = rules_.kind(kind_).solid;
        for (const KindId player : repertoire_.players) {
            const Rule* bump = ruleFor(Cause::Blocked, player, kind_);
            const Sight touched = sightIn(ruleFor(Cause::Touch, player, kind_));
            bars = bars && !givesWay(bump);
            sought =
                std::max({sought, sightIn(bump), bars ? Sight::Empty : touched, sightOfCovering(player)});
            suffered = std::max({suffered, touched, sightIn(ruleFor(Cause::Blocked, kind_, player))});
        }
        // A block that gives points is still something to stand on, or to go round.
        if (bars && sought <= Sight::Prize)
            sought = rules_.kind(kind_).oneWay ? Sight::Platform : Sight::Solid;
        if (sought == Sight::Empty && (!rules_.kind(kind_).isGround() || mattersToARule()))
            sought = Sight::Other;
        return {sought, suffered == Sight::Danger ? suffered : sought};
    }

private:
    static Thing sample(KindId kind) { return {.id = ObjectId{1}, .kind = kind, .formerKind = kind}; }

    const Rule* ruleFor(Cause cause, KindId mover, KindId other) const {
        return rules_.match({cause, sample(mover), sample(other)}).rule;
    }

    static bool givesWay(const Rule* bump) {
        const auto clears = [](const Action& action) {
            return action.verb == &verbs::passThrough ||
                   (action.verb == &verbs::remove && action.role.who == Role::Who::Other);
        };
        return bump != nullptr && !bump->cases.empty() && bump->cases.front().condition.empty() &&
               anyOf(bump->cases.front().outcomes.front(), clears);
    }

    Sight sightOfCovering(KindId player) const {
        Sight sight = Sight::Empty;
        for (const Rule* rule : rules_.all(Cause::Covered))
            if (rules_.covers(rule->trigger.subject, kind_) && rules_.covers(rule->trigger.other, player))
                sight = std::max(sight, sightIn(rule));
        return sight;
    }

    Sight sightIn(const Rule* rule) const {
        Sight sight = Sight::Empty;
        if (rule != nullptr)
            forEachAction(*rule, [&](const Action& action) {
                sight = std::max(sight, sightOfAction(action, groupOf(action.role, rule->trigger)));
            });
        return sight;
    }

    Sight sightOfAction(const Action& action, Group whom) const {
        if (action.verb == &verbs::win)
            return Sight::Goal;
        if (action.verb == &verbs::lose)
            return Sight::Danger;
        if (action.verb == &verbs::add)
            return isASetback(std::get<CounterId>(action.values[0]), std::get<int>(action.values[1]))
                       ? Sight::Danger
                       : Sight::Prize;
        const bool removes = action.verb == &verbs::remove;
        const bool sendsHome =
            action.verb == &verbs::place && std::get<Place>(action.values[0]).from == Place::From::Home;
        if ((removes || sendsHome) &&
            anyOf(repertoire_.players, [&](KindId player) { return rules_.covers(whom, player); }))
            return Sight::Danger;
        return removes && !rules_.kind(kind_).solid && rules_.covers(whom, kind_) ? Sight::Prize
                                                                                  : Sight::Empty;
    }

    /// Whether the change takes the counter toward a loss, or away from a win.
    bool isASetback(CounterId counter, int change) const {
        return anyOf(rules_.all(Cause::Counter), [&](const Rule* rule) {
            if (rule->trigger.counter != counter)
                return false;
            const bool toward = (rule->trigger.value > rules_.game().counter(counter).start) == (change > 0);
            const Verb* ending = toward ? &verbs::lose : &verbs::win;
            return anyAction(*rule, [&](const Action& action) { return action.verb == ending; });
        });
    }

    /// A backdrop is no mere decoration if it is to be covered, or a condition looks for it.
    bool mattersToARule() const {
        const auto isIt = [&](Group group) { return rules_.covers(group, kind_); };
        const auto looksForIt = [&](const Case& branch) {
            return anyOf(branch.condition, [&](const Test& test) { return isIt(test.group); });
        };
        return anyOf(rules_.game().rules, [&](const Rule& rule) {
            return (rule.trigger.cause == Cause::Covered && isIt(rule.trigger.subject)) ||
                   anyOf(rule.cases, looksForIt);
        });
    }

    KindId kind_;
    const Rulebook& rules_;
    const Repertoire& repertoire_;
};

} // namespace

KindSight sightOfKind(KindId kind, const Rulebook& rules, const Repertoire& repertoire) {
    if (contains(repertoire.players, kind))
        return {Observation::Sight::Player, Observation::Sight::Player};
    return SightReader(kind, rules, repertoire).read();
}

} // namespace understudy::bots
