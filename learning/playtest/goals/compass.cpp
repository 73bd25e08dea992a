#include "learning/playtest/goals/compass.h"

#include "core/model/lists.h"
#include "learning/playtest/goals/goals.h"

namespace understudy::bots {
namespace {

std::vector<KindId> travellersAmong(Group group, const Rulebook& rules) {
    std::vector<KindId> kinds = kindsOf(group, rules);
    std::erase_if(kinds, [&](KindId kind) { return !canTravel(kind, rules); });
    return kinds;
}

/// The same meeting, with the side that travels as its subject.
Goal travellerFirst(Goal goal, const Rulebook& rules) {
    if (goal.sort == Goal::Sort::Meet && travellersAmong(goal.subject, rules).empty())
        std::swap(goal.subject, goal.other);
    return goal;
}

/// The first goal, or means to one, that is about something that travels.
std::optional<Goal> journeyIn(const Rulebook& rules) {
    std::vector<Goal> goals;
    for (const Victory& victory : victoriesOf(rules))
        goals.insert(goals.end(), victory.goals.rbegin(), victory.goals.rend());
    for (std::size_t index = 0, ends = goals.size(); index < goals.size(); ++index) {
        Goal goal = travellerFirst(goals[index], rules);
        if (goal.sort != Goal::Sort::Clear && !travellersAmong(goal.subject, rules).empty()) {
            // What is met on the way to a win is used up, so the way to it does not last.
            goal.other = index < ends ? goal.other : Group{};
            return goal;
        }
        if (index < ends)
            for (const Goal& means : meansTo(goal, rules))
                addOnce(goals, means);
    }
    return std::nullopt;
}

} // namespace

Compass::Compass(const Challenge& challenge, const Guide& guide) : guide_(guide) {
    const Rulebook& rules = challenge.rules();
    const std::optional<Goal> journey = journeyIn(rules);
    if (!journey) {
        travellers_ = rules.game().liveKinds();
        std::erase_if(travellers_, [&](KindId kind) { return !canTravel(kind, rules); });
        return;
    }
    travellers_ = travellersAmong(journey->subject, rules);
    const bool hops = rules.kind(travellers_.front()).motion == Motion::Grid && !challenge.repertoire().draws;
    if (journey->sort != Goal::Sort::Meet || hops || !travellersAmong(journey->other, rules).empty())
        return;
    std::vector<Thing> targets;
    for (const KindId kind : kindsOf(journey->other, rules))
        std::ranges::copy(challenge.start().thingsOf(kind), std::back_inserter(targets));
    if (!targets.empty())
        airways_.emplace(challenge.start(), rules, travellers_.front(), targets);
}

std::optional<int> Compass::movesOf(const Thing& traveller, const World& world) const {
    if (!airways_)
        return std::nullopt;
    const Object* awake =
        findIf(world.awake, [&](const Object& object) { return object.id == traveller.id; });
    const bool flies = awake != nullptr && awake->drive.flight;
    return airways_->movesFrom(traveller.cell(), flies ? -awake->drive.flight->velocity.y : 0);
}

std::optional<Thing> Compass::travellerIn(const World& world) const {
    std::optional<Thing> nearest;
    const auto rank = [&](const Thing& thing) {
        return std::pair(airways_ ? airways_->movesFrom(thing.cell()) : std::nullopt, thing.id);
    };
    const auto consider = [&](const Thing& thing) {
        if (!nearest || rank(thing) < rank(*nearest))
            nearest = thing;
        return false;
    };
    for (const Object& object : world.awake)
        if (contains(travellers_, object.kind))
            consider(object);
    if (!nearest)
        for (const KindId kind : travellers_)
            world.resting.anyOfKind(kind, consider);
    return nearest;
}

Estimate Compass::estimate(const World& world) const {
    Estimate estimate = guide_.estimate(world);
    if (const std::optional<Thing> traveller =
            airways_ && estimate.tasks == 0 ? travellerIn(world) : std::nullopt)
        estimate.moves = movesOf(*traveller, world).value_or(estimate.moves);
    return estimate;
}

std::vector<Spot> Compass::wayOf(const Thing& traveller, std::size_t cells) const {
    std::vector<Spot> way;
    if (airways_)
        for (const Cell cell : airways_->wayFrom(traveller.cell(), cells))
            way.push_back({cell.x + (traveller.size.width / 2.0), cell.y + (traveller.size.height / 2.0)});
    return way;
}

} // namespace understudy::bots
