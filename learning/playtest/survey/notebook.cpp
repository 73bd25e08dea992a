#include "learning/playtest/survey/notebook.h"

#include "core/model/lists.h"

namespace understudy::bots {
namespace {

/// Those that stay where the level put them, and that the player gains by touching.
std::vector<Thing> thingsToReach(const Challenge& challenge, const Perils& perils) {
    const Rulebook& rules = challenge.rules();
    std::vector<Thing> things;
    for (const KindId kind : rules.game().liveKinds()) {
        const auto gainsByIt = [&](KindId player) {
            const Event touch{Cause::Touch, {ObjectId{1}, player, player}, {ObjectId{2}, kind, kind}};
            const Rule* rule = rules.match(touch).rule;
            return rule != nullptr && acts(*rule) && !perils.canHarm(rule->id);
        };
        if (rules.kind(kind).solid || rules.kind(kind).backdrop || rules.traits(kind).mobile ||
            !anyOf(challenge.repertoire().players, gainsByIt))
            continue;
        const std::vector<Thing> more = challenge.start().thingsOf(kind);
        things.insert(things.end(), more.begin(), more.end());
    }
    return things;
}

} // namespace

Notebook::Notebook(const Challenge& challenge)
    : challenge_(challenge), perils_(challenge.rules()), unreached_(thingsToReach(challenge, perils_)) {
    for (const Thing& thing : unreached_)
        unreachedIds_.insert(thing.id);
}

void Notebook::beforeMove(const World& world) {
    livesBefore_ = perils_.livesIn(world);
    harmedAt_.reset();
    rulesInMove_.clear();
    lastTouched_.clear();
}

void Notebook::saw(const Event& event, RuleId rule, bool asks, std::int64_t tick) {
    if (rule == RuleId::None) {
        if (asks)
            noteUntaught(event, tick);
        return;
    }
    if (!acts(*challenge_.rules().game().rule(rule)))
        return;
    addOnce(rulesInMove_, rule);
    discoveries_ += fired_.insert(rule).second ? 1 : 0;
    if (event.cause == Cause::Touch) {
        noteReached(event.mover);
        noteReached(event.other);
        lastTouched_ = {event.mover, event.other};
    }
    if (perils_.canHarm(rule) && !harmedAt_)
        harmedAt_ = placeOfHarm(event);
}

std::optional<Cell> Notebook::placeOfHarm(const Event& event) const {
    const bool toOther = event.other.exists() && contains(challenge_.repertoire().players, event.other.kind);
    const Thing& harmed = toOther ? event.other : event.mover;
    return harmed.exists() ? std::optional(harmed.cell()) : std::nullopt;
}

void Notebook::noteReached(const Thing& thing) {
    if (unreachedIds_.erase(thing.id) == 0)
        return;
    std::erase_if(unreached_, [&](const Thing& other) { return other.id == thing.id; });
    ++discoveries_;
}

/// A goal may be drawn as a patch of things, and the first that is touched ends the level.
void Notebook::noteGoalReached(const Thing& goal) {
    for (std::vector<Thing> patch{goal}; !patch.empty();) {
        const Thing part = patch.back();
        patch.pop_back();
        for (const Thing& thing : challenge_.start().thingsIn(part.area().grown(1)))
            if (thing.kind == goal.kind && unreachedIds_.contains(thing.id)) {
                noteReached(thing);
                patch.push_back(thing);
            }
    }
}

void Notebook::noteUntaught(const Event& event, std::int64_t tick) {
    const Trigger trigger = challenge_.rules().triggerFor(event);
    Untaught* known =
        findIf(untaught_, [&](const Untaught& seen) { return sameEvents(seen.sighting.trigger, trigger); });
    if (known == nullptr) {
        untaught_.push_back({{event, trigger}, tick});
        ++discoveries_;
    } else if (tick < known->tick) {
        *known = {{event, trigger}, tick};
    }
}

void Notebook::afterMove(const World& world, const std::function<Plan()>& planSoFar) {
    const auto onBoard = [&](Cell cell) { return world.area().fit({cell, {}}); };
    const std::optional<Thing> player = challenge_.repertoire().playerIn(world);
    playerCell_ = player ? std::optional(onBoard(player->cell())) : std::nullopt;
    if (playerCell_)
        ++visits_[*playerCell_];
    const std::optional<Cell> place = harmedAt_ ? harmedAt_ : playerCell_;
    if (place && (world.standing == Standing::Lost || perils_.livesIn(world) < livesBefore_))
        ++deaths_[onBoard(*place)];
    if (world.standing == Standing::Won)
        for (const Thing& thing : lastTouched_)
            noteGoalReached(thing);
    for (Untaught& seen : untaught_)
        if (std::exchange(seen.lacksPlan, false))
            seen.sighting.plan = firstTicksOf(planSoFar(), seen.tick - challenge_.start().tick);
}

Findings Notebook::findings() const {
    Findings found{visits_, deaths_, unreached_, {fired_.begin(), fired_.end()}};
    std::ranges::sort(found.fired);
    std::ranges::sort(found.outOfReach, comesBefore);
    std::vector<Untaught> untaught = untaught_;
    std::ranges::stable_sort(untaught, {}, &Untaught::tick);
    found.untaught.reserve(untaught.size());
    for (Untaught& seen : untaught)
        found.untaught.push_back(std::move(seen.sighting));
    return found;
}

} // namespace understudy::bots
