#include "learning/teaching/cards/doubts.h"

#include "core/actions/conditions.h"
#include "core/actions/verb.h"
#include "core/actions/wording.h"
#include "core/model/lists.h"
#include "learning/rules/review.h"
#include <cmath>

namespace understudy {
namespace {

/// Readings further down the card are not worth the maker's attention.
constexpr std::size_t mostRivals = 3;

/// An arrow that moves something its own way means just that.
bool goesItsKeysWay(const Rule& rule) {
    return rule.trigger.cause == Cause::Press && anyAction(rule, [&](const Action& action) {
               return contains(action.values, Value(Way{Way::From::Fixed, wayOf(rule.trigger.key)}));
           });
}

/// Play tells the maker no more about a curve, a jump or a held key than its ghost did.
bool givesUpPlainMotion(const Rule& rule, const Rule& other) {
    return anyAction(rule, [&](const Action& action) {
        const bool isPlain = action.verb == &verbs::glide || action.verb == &verbs::loop ||
                             action.verb->aspect == Aspect::Impulse || action.verb->whileHeld;
        return isPlain && !anyAction(other, [&](const Action& kept) {
                   return kept.verb == action.verb && kept.values == action.values;
               });
    });
}

/// What one reading makes of one event.
struct Take {
    Outcome outcome;
    World world;
    bool passes = false;
};

/// None if chance has a hand in it.
std::optional<Take> takeOf(const Rule& rule, const Event& event, const World& world, const Rulebook& rules,
                           std::vector<Thing>& moved) {
    Take take{{}, world};
    Scene scene(take.world, rules);
    if (const Case* branch = caseFor(rule, {event, scene})) {
        if (branch->outcomes.size() > 1)
            return std::nullopt;
        take.outcome = branch->outcomes.front();
    }
    take.passes = playOut(take.outcome, event, scene, moved);
    scene.settle();
    return take.world.chance == world.chance ? std::optional(std::move(take)) : std::nullopt;
}

/// Two readings may keep the same motion in different terms, so motion is left to the ghosts.
bool lookAlike(const World& a, const World& b) {
    const auto fields = [](const World& world) {
        return std::tie(world.counters, world.ownCounters, world.standing, world.winner);
    };
    const auto look = [](const Object& object) {
        return std::tuple(object.kind, object.position, object.drive.pace, object.drive.leader);
    };
    return fields(a) == fields(b) && a.kindStates == b.kindStates &&
           std::ranges::equal(a.objects(), b.objects(), {}, look, look);
}

/// Off the grid, two things that keep within half a cell of each other do the same, as a player sees it.
bool glideAlike(const std::vector<Spot>& a, const std::vector<Spot>& b) {
    for (std::size_t index = 0; index < std::max(a.size(), b.size()); ++index) {
        const Spot first = a[std::min(index, a.size() - 1)];
        const Spot second = b[std::min(index, b.size() - 1)];
        if (std::hypot(first.x - second.x, first.y - second.y) > 0.5)
            return false;
    }
    return true;
}

bool goAlike(const Ghost& a, const Ghost& b) {
    if (!a.line.empty() && !b.line.empty())
        return glideAlike(a.line, b.line);
    const auto start = [](const Ghost& ghost) {
        return std::span(ghost.trail).first(std::min(shortestTrail, ghost.trail.size()));
    };
    return std::ranges::equal(start(a), start(b));
}

/// The two sides, if the readings come to something different here.
std::optional<std::pair<Doubt::Side, Doubt::Side>> disagreement(const Rule& played, const Rule& other,
                                                                const Event& event, const World& world,
                                                                const Rulebook& rules) {
    std::vector<Thing> moved;
    const std::optional<Take> a = takeOf(played, event, world, rules, moved);
    const std::optional<Take> b = takeOf(other, event, world, rules, moved);
    if (!a || !b || (a->passes == b->passes && a->world.hash() == b->world.hash()))
        return std::nullopt;
    if (moved.empty())
        moved = event.cast();
    Doubt::Side first{describe(a->outcome, played, rules.game()), ghostsOf(a->world, moved, rules)};
    Doubt::Side second{describe(b->outcome, other, rules.game()), ghostsOf(b->world, moved, rules)};
    if (a->passes == b->passes && lookAlike(a->world, b->world) &&
        std::ranges::equal(first.ghosts, second.ghosts, goAlike))
        return std::nullopt;
    return std::pair(std::move(first), std::move(second));
}

} // namespace

/// An edit or an undo can take away something that a rival names, and leave the rule itself as it was.
void Doubter::dropStaleRivals(const Game& game) {
    if (kinds_ == game.kinds && families_ == game.families && counters_ == game.counters)
        return;
    kinds_ = game.kinds;
    families_ = game.families;
    counters_ = game.counters;
    std::erase_if(rivals_, [](const Rivals& held) { return !held.others.empty(); });
}

Doubter::Rivals& Doubter::rivalsOf(const Rule& rule, const Rulebook& rules) {
    Rivals* known = findIf(rivals_, [&](const Rivals& held) { return held.rule.id == rule.id; });
    if (known != nullptr && known->rule == rule)
        return *known;
    Rivals& rivals = known ? *known : rivals_.emplace_back();
    rivals = {rule};
    if (rule.isPinned())
        return rivals;
    const Review review = reviewOf(rule, rules);
    for (const Rule& other : review.alternatives) {
        if (rivals.others.size() == mostRivals)
            break;
        // A card also offers, unpinned, what the other Done would have taught. The maker has ruled that out.
        if (!other.isPinned() || givesUpPlainMotion(rule, other))
            continue;
        const auto differs = [&](const Review::Entry& entry) {
            return entry.stands &&
                   disagreement(rule, other, entry.event, rules.game().demonstration(entry.id)->world, rules);
        };
        if (other.trigger == rule.trigger && (goesItsKeysWay(other) || !goesItsKeysWay(rule)) &&
            !anyOf(review.examples, differs))
            rivals.others.push_back(other);
    }
    return rivals;
}

std::vector<Doubt> Doubter::watch(std::span<const Witnessed> events, const Rulebook& rules) {
    if (!events.empty())
        dropStaleRivals(rules.game());
    std::vector<Doubt> doubts;
    for (const Witnessed& seen : events) {
        const Rule* rule = rules.game().rule(seen.rule);
        if (!rule)
            continue;
        Rivals& rivals = rivalsOf(*rule, rules);
        if (rivals.others.empty())
            continue;
        World world = *seen.world;
        Scene scene(world, rules);
        const Event event = asItsRuleSees(seen.event, scene);
        scene.settle();
        for (const Rule& other : rivals.others)
            if (auto sides = disagreement(*rule, other, event, world, rules)) {
                // The card's list may have changed with the other rules.
                const std::vector<Rule> offered = reviewOf(*rule, rules).alternatives;
                if (const auto found = std::ranges::find(offered, other); found != offered.end())
                    doubts.push_back({rule->id, event, world, std::move(sides->first),
                                      std::move(sides->second),
                                      static_cast<std::size_t>(found - offered.begin())});
                rivals.others.clear();
                break;
            }
    }
    return doubts;
}

} // namespace understudy
