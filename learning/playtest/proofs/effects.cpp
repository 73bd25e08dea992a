// What each action that may be played adds to the prospects.
#include "core/actions/verb.h"
#include "core/model/lists.h"
#include "learning/playtest/proofs/counts.h"
#include "learning/playtest/proofs/prospects.h"

namespace understudy::bots::proofs {
namespace {

/// More than any counter can hold, or needs to be added to.
constexpr std::int64_t endless = 2 * std::int64_t{limits::counterValue};

bool movesStraight(const Action& action, const Trigger& trigger) {
    const Verb* verb = action.verb;
    if (verb == &verbs::step || verb == &verbs::go) {
        const Way& way = std::get<Way>(action.values.front());
        return way.from == Way::From::Fixed ? !way.direction.isDiagonal() : isPush(action, trigger);
    }
    return !verb->movesIt() || verb == &verbs::chase || verb == &verbs::flee || verb == &verbs::wander;
}

} // namespace

bool isPush(const Action& action, const Trigger& trigger) {
    return trigger.cause == Cause::Blocked && action.verb == &verbs::step &&
           action.role.who == Role::Who::Other && std::get<Way>(action.values[0]).from == Way::From::Mover &&
           std::get<int>(action.values[1]) == 1;
}

bool allGoesStraight(const Challenge& challenge) {
    const auto slants = [](const Object& object) {
        const Drive& drive = object.drive;
        return drive.errand.path || drive.route.path ||
               anyOf(std::array{drive.stride, drive.heading, drive.wish, drive.drift},
                     std::mem_fn(&Cell::isDiagonal));
    };
    return !anyOf(challenge.start().awake, slants) &&
           !anyOf(challenge.rules().game().rules, [](const Rule& rule) {
               return anyAction(rule,
                                [&](const Action& action) { return !movesStraight(action, rule.trigger); });
           });
}

/// One of two that meet must be where the other is, or beside that.
Zone Prospects::whereItActs(const Role& role, const Trigger& trigger) const {
    if (!isContact(trigger.cause) || (role.who != Role::Who::Mover && role.who != Role::Who::Other))
        return Zone::whole(board());
    const Zone cells = cellsOf(role.who == Role::Who::Mover ? trigger.other : trigger.subject);
    return trigger.cause == Cause::Blocked ? cells.grown() : cells;
}

void Prospects::allowMove(Clan& clan, const Action& action, const Trigger& trigger) {
    const bool leaps = action.verb->aspect == Aspect::Position || action.verb->aspect == Aspect::Link;
    letRoam(clan, leaps ? Clan::Roams::Anywhere : Clan::Roams::ByHops);
    // What appears on top of a thing runs into it from no side at all.
    if (goesStraight_ && isPush(action, trigger) && allOf(clansOf(trigger.subject), [](const Clan* pusher) {
            return pusher->roams != Clan::Roams::Anywhere;
        }))
        widened_ |= clan.pushers.add(cellsOf(trigger.subject));
    else
        widened_ |= std::exchange(clan.isOnlyPushed, false);
}

void Prospects::allow(const Action& action, const Trigger& trigger) {
    const Verb* verb = action.verb;
    if (verb->aspect == Aspect::Arrival) {
        Clan& clan = edit(std::get<KindId>(action.values.front()));
        widened_ |= !std::exchange(clan.isMade, true);
        letRoam(clan, Clan::Roams::Anywhere);
    } else if (verb->aspect == Aspect::Passage) {
        for (const KindId kind : kindsOf(trigger.subject))
            letRoam(edit(kind), Clan::Roams::Anywhere);
    }
    const bool removes =
        verb->aspect == Aspect::Removal || (verb->aspect == Aspect::Passage && trigger.cause == Cause::Edge);
    const bool onNew = action.role.who == Role::Who::Added;
    for (const KindId kind : kindsOf(onNew ? Group::anything() : groupOf(action.role, trigger))) {
        if (!clanOf(kind).mayExist() || (onNew && !clanOf(kind).isMade))
            continue;
        if (verb == &verbs::become)
            join(kind, std::get<KindId>(action.values.front()));
        else if (removes)
            widened_ |= edit(kind).goesAt.add(whereItActs(action.role, trigger));
        else if (verb->movesIt())
            allowMove(edit(kind), action, trigger);
    }
}

/// An outcome that takes away what was touched or clicked can be played only once for each such thing.
std::int64_t Prospects::mostTimes(const Firing& firing) const {
    const Trigger& trigger = firing.rule->trigger;
    const Action* removal = findIf(*firing.outcome, [](const Action& action) {
        return action.verb == &verbs::remove &&
               (action.role.who == Role::Who::Mover || action.role.who == Role::Who::Other);
    });
    const bool usesUp =
        removal != nullptr && (trigger.cause == Cause::Touch ||
                               (trigger.cause == Cause::Click && removal->role.who == Role::Who::Mover));
    if (!usesUp)
        return endless;
    std::int64_t times = 0;
    for (const Clan* clan : clansOf(groupOf(removal->role, trigger))) {
        if (clan->isMade)
            return endless;
        times += std::ranges::count_if(clan->things, [&](const Thing& thing) { return clan->mayGo(thing); });
    }
    return times;
}

/// Every `set` must be counted before any `add`.
void Prospects::count(const Action& action, const Firing& firing, std::vector<Bounds>& bounds) const {
    Bounds& of = bounds[numberOf(std::get<CounterId>(action.values[0]))];
    const std::int64_t value = std::get<int>(action.values[1]);
    if (action.role.who != Role::Who::Game)
        of.ownMayChange = true;
    else if (action.verb == &verbs::set)
        of = {std::min(of.least, value), std::max(of.most, value), true, true, of.ownMayChange};
    else if (value > 0)
        of = {of.least, std::min(endless, of.most + (value * mostTimes(firing))), true, of.mayFall,
              of.ownMayChange};
    else if (value < 0)
        of = {std::max(-endless, of.least + (value * mostTimes(firing))), of.most, of.mayRise, true,
              of.ownMayChange};
}

void Prospects::count() {
    const std::vector<Counter>& counters = challenge_.rules().game().counters;
    std::vector<Bounds> bounds(counters.size(), {-endless, endless});
    for (CounterId counter{}; numberOf(counter) < counters.size(); counter = idAfter(counter))
        if (const int now = challenge_.start().count(counters, counter); !mayBeCarriedIn(counter, challenge_))
            bounds[numberOf(counter)] = {now, now};
    for (const Verb* verb : {&verbs::set, &verbs::add})
        for (const Firing& firing : firings_)
            for (const Action& action : *firing.outcome)
                if (action.verb == verb)
                    count(action, firing, bounds);
    widened_ |= bounds != bounds_;
    bounds_ = std::move(bounds);
}

} // namespace understudy::bots::proofs
