#include "learning/playtest/proofs/quota.h"

#include "core/model/lists.h"

namespace understudy::bots::proofs {
namespace {

bool share(Group a, Group b, const Prospects& prospects) {
    const std::vector<const Clan*> clans = prospects.clansOf(a);
    return anyOf(prospects.clansOf(b), [&](const Clan* clan) { return contains(clans, clan); });
}

/// Walks the pushes backward from the places: each needs a cell behind the thing that a pusher can be in.
Zone pushableTo(Zone places, const std::vector<const Clan*>& clans, Size board) {
    if (!allOf(clans, [](const Clan* clan) { return clan->isOnlyPushed; }))
        return Zone::whole(board);
    places.flood([&](Cell to, Cell from) {
        return anyOf(clans, [&](const Clan* clan) {
            return clan->cells.has(from) && clan->pushers.has(from + from - to);
        });
    });
    return places;
}

/// None unless all that there will ever be of the group are there now, and of one cell each.
std::optional<Quota> quotaFor(Group load, const Zone& places, const Prospects& prospects) {
    const Rulebook& rules = prospects.challenge().rules();
    const std::vector<const Clan*> clans = prospects.clansOf(load);
    Quota quota{.useful = pushableTo(places, clans, prospects.challenge().start().area().size)};
    for (const KindId kind : rules.game().liveKinds())
        if (contains(clans, &prospects.clanOf(kind)))
            quota.kinds.push_back(kind);
    const auto isCountable = [](const Clan* clan) {
        return !clan->isMade && allOf(clan->things, [](const Thing& thing) { return thing.size == Size{}; });
    };
    if (!allOf(clans, isCountable) ||
        anyOf(quota.kinds, [&](KindId kind) { return rules.kind(kind).size != Size{}; }))
        return std::nullopt;
    return quota;
}

} // namespace

std::size_t Quota::countIn(const World& world) const {
    std::size_t count = 0;
    const auto add = [&](const Thing& thing) {
        count += useful.has(world.area().fit(thing.area())) ? 1 : 0;
        return false;
    };
    for (const KindId kind : kinds)
        world.resting.anyOfKind(kind, add);
    for (const Object& object : world.awake)
        if (contains(kinds, object.kind))
            add(object);
    return count;
}

bool answersOnlyItsOwn(const Rule& rule, const Prospects& prospects) {
    return !anyOf(prospects.challenge().rules().all(Cause::Covered), [&](const Rule* rival) {
        return rival != &rule && share(rival->trigger.subject, rule.trigger.subject, prospects) &&
               share(rival->trigger.other, rule.trigger.other, prospects);
    });
}

std::vector<Thing> fixturesOf(const Trigger& covered, const Prospects& prospects) {
    std::vector<Thing> fixtures;
    for (const Clan* clan : prospects.clansOf(covered.subject))
        for (const Thing& thing : clan->things)
            if (clan->roams == Clan::Roams::Never && !clan->mayGo(thing) &&
                prospects.challenge().rules().covers(covered.subject, thing.kind))
                fixtures.push_back(thing);
    return fixtures;
}

std::optional<Quota> quotaOf(const Rule& rule, const Prospects& prospects) {
    const Trigger& trigger = rule.trigger;
    if (trigger.cause != Cause::Covered || trigger.subject == Group::anything() ||
        !answersOnlyItsOwn(rule, prospects))
        return std::nullopt;
    Zone places(prospects.challenge().start().area().size);
    std::size_t needed = 0;
    for (const Thing& fixture : fixturesOf(trigger, prospects))
        needed += fixture.size == Size{} && places.add(fixture.cell()) ? 1 : 0;
    Group load = trigger.other;
    if (needed == 0) {
        // The other way round: each of what is to be covered must be brought to something that covers it.
        load = trigger.subject;
        places = prospects.cellsOf(trigger.other);
        for (const Clan* clan : prospects.clansOf(load))
            needed += clan->goesAt.isEmpty() ? clan->things.size() : 0;
    }
    std::optional<Quota> quota = quotaFor(load, places, prospects);
    if (quota)
        quota->needed = needed;
    return quota;
}

} // namespace understudy::bots::proofs
