#include "core/engine/search_key.h"

#include "core/actions/places.h"
#include "core/engine/hash.h"

namespace understudy {

SearchKey::SearchKey(const Rulebook& rules)
    : readOfKind_(rules.game().kinds.size()), readsCounter_(rules.game().counters.size()),
      readsPointer_(rules.readsPointer()) {
    for (const Rule& rule : rules.game().rules) {
        if (rule.trigger.cause == Cause::Counter)
            readsCounter_[numberOf(rule.trigger.counter)] = true;
        for (const Case& branch : rule.cases) {
            readsChance_ = readsChance_ || branch.outcomes.size() > 1;
            for (const Test& test : branch.condition)
                noteTest(test, rule.trigger, rules);
        }
        if (rule.trigger.cause == Cause::Timer && rule.trigger.subject == Group{})
            timers_.push_back(rule.trigger);
        forEachAction(rule, [&](const Action& action) { noteAction(action, rule.trigger, rules); });
    }
    for (KindId kind{}; numberOf(kind) < readOfKind_.size(); kind = idAfter(kind))
        if (readOfKind_[numberOf(kind)].facing || readOfKind_[numberOf(kind)].home)
            detailedKinds_.push_back(kind);
}

void SearchKey::mark(Group group, bool Read::*what, const Rulebook& rules) {
    for (KindId kind{}; numberOf(kind) < readOfKind_.size(); kind = idAfter(kind))
        if (rules.covers(group, kind))
            readOfKind_[numberOf(kind)].*what = true;
}

void SearchKey::noteTest(const Test& test, const Trigger& trigger, const Rulebook& rules) {
    if (test.of == Test::Of::Counter)
        readsCounter_[numberOf(test.counter)] = true;
    if (test.of == Test::Of::Facing || test.turns)
        mark(groupOf(test.about, trigger), &Read::facing, rules);
}

void SearchKey::noteAction(const Action& action, const Trigger& trigger, const Rulebook& rules) {
    const Group actors = groupOf(action.role, trigger);
    readsChance_ = readsChance_ || action.role.who == Role::Who::One || action.verb == &verbs::wander ||
                   action.verb == &verbs::flee;
    if (action.verb == &verbs::thrust || action.verb == &verbs::spin)
        mark(actors, &Read::facing, rules);
    if (action.role.turns)
        mark(action.role.anchor == Group{} ? trigger.subject : action.role.anchor, &Read::facing, rules);
    for (const Value& value : action.values) {
        if (const auto* place = std::get_if<Place>(&value)) {
            readsChance_ = readsChance_ || isRandom(*place);
            if (place->from == Place::From::Home)
                mark(actors, &Read::home, rules);
            else if (place->from == Place::From::Ahead ||
                     (place->from == Place::From::Self && action.verb == &verbs::spawn))
                mark(actors, &Read::facing, rules);
        }
        if (const auto* way = std::get_if<Way>(&value); way && way->from != Way::From::Fixed)
            noteWay(*way, action.role, trigger, rules);
    }
}

void SearchKey::noteWay(const Way& way, const Role& role, const Trigger& trigger, const Rulebook& rules) {
    readsChance_ = readsChance_ || way.from == Way::From::OpenSide;
    // An attempt to hop brings its own direction.
    const bool hasDirection = trigger.cause == Cause::Blocked || trigger.cause == Cause::Edge;
    const bool ofMover = way.from == Way::From::Mover || role.who == Role::Who::Mover;
    if (!(hasDirection && ofMover))
        mark(ofMover ? trigger.subject : groupOf(role, trigger), &Read::facing, rules);
}

std::uint64_t SearchKey::detailOf(const Thing& thing) const {
    const auto reads = [&](bool Read::*what) {
        return readOfKind_[numberOf(thing.kind)].*what || readOfKind_[numberOf(thing.formerKind)].*what;
    };
    if (!reads(&Read::facing) && !reads(&Read::home))
        return 0;
    return Hasher()
        .add(layoutHashOf(thing))
        .add(reads(&Read::facing) ? thing.facing : Cell{})
        .add(reads(&Read::home) ? thing.home : Cell{})
        .result();
}

std::uint64_t SearchKey::operator()(const World& world) const {
    std::uint64_t sum = world.resting.layoutHash();
    for (const KindId kind : detailedKinds_)
        world.resting.anyOfKind(kind, [&](const Thing& thing) {
            sum += detailOf(thing);
            return false;
        });
    for (const Object& object : world.awake) {
        sum += layoutHashOf(object) + detailOf(object);
        if (!object.drive.isIdle())
            sum += behaviourHasher(object.drive).add(layoutHashOf(object)).result();
    }
    for (const OwnCounter& own : world.ownCounters)
        if (const std::optional<Object> owner =
                readsCounter_[numberOf(own.counter)] ? world.find(own.object) : std::nullopt)
            sum += Hasher().add(layoutHashOf(*owner)).add(own.counter).add(own.value).result();

    Hasher hasher;
    hasher.add(sum).add(world.standing).add(world.tick == 0).add(readsChance_ ? world.chance : 0);
    for (std::size_t counter = 0; counter < std::min(world.counters.size(), readsCounter_.size()); ++counter)
        hasher.add(readsCounter_[counter] ? world.counters[counter] : 0);
    for (const Trigger& timer : timers_)
        hasher.add(timer.once ? std::min<std::int64_t>(world.tick, timer.value) : world.tick % timer.value);
    for (const KindState state : world.kindStates)
        hasher.add(state.pace, state.patternWait);
    if (readsPointer_ && world.pointer)
        hasher.add(*world.pointer);
    for (const Key key : world.keys.oldestFirst())
        hasher.add(key);
    return hasher.result();
}

} // namespace understudy
