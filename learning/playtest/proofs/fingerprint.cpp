#include "learning/playtest/proofs/fingerprint.h"

#include "core/actions/verb.h"
#include "core/engine/hash.h"
#include "core/model/lists.h"
#include "learning/playtest/proofs/counts.h"
#include "learning/playtest/puzzle/turns.h"

namespace understudy::bots::proofs {
namespace {

bool mayReadFacing(const Action& action, const Trigger& trigger) {
    const auto follows = [&](const Value& value) {
        if (const auto* way = std::get_if<Way>(&value))
            return way->from != Way::From::Fixed &&
                   (way->from != Way::From::Mover || trigger.cause != Cause::Blocked);
        const auto* place = std::get_if<Place>(&value);
        return place != nullptr && place->from != Place::From::Twin && place->from != Place::From::Home &&
               place->from != Place::From::Board;
    };
    return action.role.turns || action.verb == &verbs::spawn || action.verb == &verbs::carryOn ||
           anyOf(action.values, follows);
}

bool mayReadFacing(const Rule& rule) {
    const auto looks = [](const Test& test) {
        return test.turns || test.of == Test::Of::Facing || test.of == Test::Of::SideHit;
    };
    return anyOf(rule.cases, [&](const Case& branch) { return anyOf(branch.condition, looks); }) ||
           anyAction(rule, [&](const Action& action) { return mayReadFacing(action, rule.trigger); });
}

/// Whether it can bring two solid things of one kind into one cell, or give a thing a count of its own.
bool singlesOut(const Action& action) {
    const Aspect aspect = action.verb->aspect;
    return aspect == Aspect::Arrival || aspect == Aspect::Identity || aspect == Aspect::Position ||
           aspect == Aspect::Passage || (aspect == Aspect::Tally && action.role.who != Role::Who::Game);
}

} // namespace

bool Fingerprint::suits(const Challenge& challenge) {
    const Rulebook& rules = challenge.rules();
    return !rules.hasOffGrid() && !rules.hasLinks() && !rules.readsPointer() &&
           allOf(challenge.start().awake,
                 [](const Object& object) {
                     return object.drive.leader == ObjectId::None && !object.drive.followsPointer();
                 }) &&
           allOf(rules.all(Cause::Timer),
                 [](const Rule* rule) { return rule->trigger.once || rule->trigger.subject == Group{}; });
}

Fingerprint::Fingerprint(const Challenge& challenge)
    : rules_(challenge.rules()),
      readsFacings_(anyOf(rules_.game().rules, [](const Rule& rule) { return mayReadFacing(rule); })),
      keepsOrder_(!challenge.start().ownCounters.empty() ||
                  anyOf(rules_.game().rules, [](const Rule& rule) { return anyAction(rule, singlesOut); })),
      detailed_(puzzle::looseKindsOf(rules_)) {
    for (CounterId counter{}; numberOf(counter) < rules_.game().counters.size(); counter = idAfter(counter))
        heeded_.push_back(isHeeded(counter, rules_.game()));
    for (const Rule* rule : rules_.all(Cause::Timer))
        if (rule->trigger.subject != Group{})
            oldestTimer_ = std::max(oldestTimer_, rule->trigger.value * agePerTick);
    // Homes break the ties between things of one kind in one cell, where solid ones never are.
    std::erase_if(detailed_, [&](KindId kind) {
        const std::vector<Thing> things = challenge.start().thingsOf(kind);
        const bool neverTie =
            things.size() < 2 || (rules_.kind(kind).solid &&
                                  allOf(things, [](const Thing& thing) { return thing.size == Size{}; }));
        return neverTie && !keepsOrder_ && !readsFacings_;
    });
}

std::uint64_t Fingerprint::detailOf(const Thing& thing) const {
    Hasher hasher;
    hasher.add(layoutHashOf(thing)).add(thing.home).add(readsFacings_ ? thing.facing : Cell{});
    return hasher.add(thing.size.width, thing.size.height).result();
}

std::uint64_t Fingerprint::hashOfThings(const World& world) {
    things_.clear();
    for (const KindId kind : detailed_)
        world.resting.anyOfKind(kind, [&](const Thing& thing) {
            things_.push_back(thing);
            return false;
        });
    std::uint64_t sum = world.resting.layoutHash();
    for (const Object& object : world.awake) {
        sum += layoutHashOf(object);
        if (contains(detailed_, object.kind))
            things_.push_back(object.thing());
    }
    if (keepsOrder_)
        sortBy(things_, [](const Thing& thing) { return thing.id; });
    for (std::size_t rank = 0; rank < things_.size(); ++rank)
        sum += Hasher().add(detailOf(things_[rank])).add(keepsOrder_ ? rank : 0).result();
    // An owner that is not among those is the same thing in every world.
    for (const OwnCounter& own : world.ownCounters) {
        const auto owner = std::ranges::find(things_, own.object, &Thing::id);
        const std::size_t who = owner != things_.end() ? static_cast<std::size_t>(owner - things_.begin())
                                                       : things_.size() + numberOf(own.object);
        if (heeded_[numberOf(own.counter)])
            sum += Hasher().add(who).add(own.counter).add(own.value).result();
    }
    return sum;
}

std::uint64_t Fingerprint::hashOfDrives(const World& world) const {
    std::uint64_t sum = 0;
    for (const Object& object : world.awake) {
        if (object.drive.isIdle())
            continue;
        Drive drive = object.drive;
        drive.age = std::min(drive.age, oldestTimer_);
        Hasher hasher = behaviourHasher(drive);
        hasher.add(drive.hop).add(contains(detailed_, object.kind) ? detailOf(object) : layoutHashOf(object));
        sum += hasher.add(keepsOrder_ ? sum : 0).result();
    }
    return sum;
}

std::uint64_t Fingerprint::operator()(const World& world) {
    Hasher hasher;
    hasher.add(hashOfThings(world)).add(hashOfDrives(world)).add(world.tick == 0);
    for (CounterId counter{}; numberOf(counter) < heeded_.size(); counter = idAfter(counter))
        hasher.add(heeded_[numberOf(counter)] ? world.count(rules_.game().counters, counter) : 0);
    for (const Rule* rule : rules_.all(Cause::Timer))
        if (const Trigger& timer = rule->trigger; timer.subject == Group{})
            hasher.add(timer.once ? std::min<std::int64_t>(world.tick, timer.value)
                                  : world.tick % timer.value);
    hasher.add(world.kindStates.size());
    for (const KindState state : world.kindStates)
        hasher.add(state.pace, state.patternWait);
    for (const Rule* rule : rules_.all(Cause::Covered))
        hasher.add(contains(world.covers, Cover{rule->trigger.subject, rule->trigger.other}));
    for (const Key key : world.keys.oldestFirst())
        hasher.add(numberOf(key) + 1);
    return hasher.result();
}

} // namespace understudy::bots::proofs
