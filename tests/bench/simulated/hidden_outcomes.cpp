#include "tests/bench/simulated/hidden_outcomes.h"

#include "core/actions/verb.h"
#include "core/model/lists.h"

#include <algorithm>

namespace understudy::simulated {
namespace {

const Role theMover{Role::Who::Mover};
const Role theOther{Role::Who::Other};

Role every(KindId kind) { return {Role::Who::All, Group::of(kind)}; }
Action goes(const Role& role, Way::From from, Cell direction = {}) {
    return {&verbs::go, role, {Way{from, direction}}};
}
Action steps(const Role& role, Way::From from, Cell direction = {}) {
    return {&verbs::step, role, {Way{from, direction}, 1}};
}
Action goesHome(const Role& role) { return {&verbs::place, role, {Place{Place::From::Home}}}; }

/// Lists what could happen at a trigger. An entry that is there twice is twice as likely.
class Menu {
public:
    Menu(const Trigger& trigger, const Setting& setting, Luck& luck)
        : trigger_(trigger), setting_(setting), luck_(luck) {}

    Outcome draw() {
        fill();
        Outcome outcome = luck_.oneOf(entries_);
        const auto has = [&](Aspect aspect) {
            return anyOf(outcome, [&](const Action& action) { return action.verb->aspect == aspect; });
        };
        const bool counts = trigger_.cause != Cause::Start && !isArrow() && trigger_.cause != Cause::Counter;
        if (counts && !has(Aspect::Tally) && !has(Aspect::Ending) && luck_.percent(35))
            outcome.push_back(count());
        std::ranges::stable_sort(outcome, {}, [](const Action& action) { return action.verb->aspect; });
        return outcome;
    }

private:
    bool isArrow() const { return trigger_.cause == Cause::Press && !wayOf(trigger_.key).isZero(); }
    bool is(Group group, std::initializer_list<Part> parts) const {
        return contains(parts, setting_.partOf(group.kind()));
    }
    bool travels(Group group) const { return is(group, {Part::Mover, Part::Shot}); }

    void offer(const Outcome& outcome, int weight = 1) {
        entries_.insert(entries_.end(), static_cast<std::size_t>(weight), outcome);
    }

    Action count() {
        return luck_.oneOf<Action>({{&verbs::add, {}, {CounterId::Score, luck_.oneOf({1, 1, 5, 10})}},
                                    {&verbs::add, {}, {fuel, -1}},
                                    {&verbs::add, {}, {fuel, luck_.oneOf({-1, -1, 1})}},
                                    {&verbs::add, {}, {tokens, 1}},
                                    {&verbs::add, {}, {tokens, luck_.oneOf({1, 2, -1})}},
                                    {&verbs::set, {}, {tokens, luck_.between(0, 3)}}});
    }

    Action becomes(const Role& role) {
        std::vector<KindId> kinds = setting_.kinds({Part::Mover, Part::Wall, Part::Block, Part::Item});
        std::erase(kinds, groupOf(role, trigger_).kind());
        return {&verbs::become, role, {luck_.oneOf(kinds)}};
    }

    Action spawns(const Role& role, const Place& place) {
        return {&verbs::spawn, role, {luck_.oneOf(setting_.kinds({Part::Block, Part::Item})), place}};
    }

    void offerFates(const Role& role, int weight) {
        const Group group = groupOf(role, trigger_);
        if (is(group, {Part::Hero, Part::Mover}))
            offer({goesHome(role)});
        if (is(group, {Part::Hero, Part::Ground}))
            return;
        offer({{&verbs::remove, role}}, weight);
        offer({becomes(role)});
    }

    void offerTurns(const Role& role) {
        offer({goes(role, Way::From::Reverse)});
        offer({goes(role, luck_.oneOf({Way::From::TurnLeft, Way::From::TurnRight}))});
    }

    void offerEnding() {
        offer({luck_.percent(50) ? Action{&verbs::win, {}, {Winner{}}} : Action{&verbs::lose}});
    }

    /// What needs no mover.
    void offerUpheavals() {
        offer({goesHome(every(setting_.hero()))});
        offer({becomes(every(luck_.oneOf(setting_.kinds({Part::Mover, Part::Block, Part::Item}))))});
        offer({spawns({}, {Place::From::Board, {luck_.between(0, 5), luck_.between(0, 4)}})});
    }

    void offerSteering() {
        const Role hero = every(setting_.hero());
        const Cell way = wayOf(trigger_.key);
        offer({setting_.heroGoes ? goes(hero, Way::From::Fixed, way) : steps(hero, Way::From::Fixed, way)});
    }

    void offerButton() {
        const Role hero = every(setting_.hero());
        for (const KindId shot : setting_.kinds({Part::Shot})) {
            const Role added{Role::Who::Added, Group::of(shot)};
            const Cell way = luck_.oneOf(fourWays);
            offer({{&verbs::spawn, hero, {shot, Place{Place::From::Ahead, {1, 0}}}},
                   goes(added, Way::From::Onward)},
                  8);
            offer({{&verbs::spawn, hero, {shot, Place{Place::From::Self, way}}},
                   goes(added, Way::From::Fixed, way)},
                  8);
        }
        offer({spawns(hero, {Place::From::Self})});
        offer({count()});
        offerUpheavals();
    }

    /// For a mover that has met something solid, or the edge.
    void offerCourses() {
        if (travels(trigger_.subject)) {
            offer({goes(theMover, Way::From::Bounce)}, 4);
            offerTurns(theMover);
            offerTurns(theMover);
            offer({{&verbs::stop, theMover}});
        } else if (is(trigger_.subject, {Part::Hero}) && setting_.heroGoes) {
            // This is what a stop means, when it is shown for something that the keys steer.
            offer({{&verbs::carryOn, theMover}}, 2);
            offer({goes(theMover, Way::From::Bounce)});
        }
        offerFates(theMover, 1);
        offer({count()});
    }

    void offerCollision() {
        offerCourses();
        offerFates(theOther, 1);
        offer({{&verbs::passThrough, theMover}}, 2);
        offer({steps(theOther, Way::From::Mover)}, is(trigger_.other, {Part::Block}) ? 5 : 1);
        if (travels(trigger_.subject))
            offer({goes(theMover, Way::From::Bounce),
                   luck_.percent(60) ? Action{&verbs::remove, theOther} : becomes(theOther)},
                  2);
    }

    void offerMeeting() {
        for (const Role& role : {theMover, theOther}) {
            offerFates(role, 3);
            if (travels(groupOf(role, trigger_)))
                offerTurns(role);
        }
        offer({count()}, 2);
        offer({spawns(theMover, {Place::From::Self, luck_.oneOf(fourWays)})});
        offerEnding();
        if (is(trigger_.other, {Part::Item}))
            offer({{&verbs::remove, theOther}, becomes(every(luck_.oneOf(setting_.kinds({Part::Mover}))))});
    }

    void offerClick() {
        offerFates(theMover, 2);
        offer({count()});
        offer({spawns(theMover, {Place::From::Self, luck_.oneOf(fourWays)})});
        if (travels(trigger_.subject))
            offerTurns(theMover);
        else
            offer({steps(theMover, Way::From::Fixed, luck_.oneOf(fourWays))});
    }

    void fill() {
        switch (trigger_.cause) {
        case Cause::Start:
            offer({goes(theMover, Way::From::Fixed, luck_.oneOf(eightWays))});
            offer({goes(theMover, Way::From::Fixed, luck_.oneOf(fourWays))});
            break;
        case Cause::Press:
            isArrow() ? offerSteering() : offerButton();
            break;
        case Cause::Blocked:
            offerCollision();
            break;
        case Cause::Edge:
            offerCourses();
            offer({{&verbs::place, theMover, {Place{Place::From::RoundTheEdge}}}}, 4);
            break;
        case Cause::Touch:
            offerMeeting();
            break;
        case Cause::Click:
            offerClick();
            break;
        default:
            offerUpheavals();
            offerEnding();
            offerEnding();
            offer({{&verbs::set, {}, {fuel, luck_.between(2, 6)}}}, 2);
        }
    }

    const Trigger& trigger_;
    const Setting& setting_;
    Luck& luck_;
    std::vector<Outcome> entries_;
};

} // namespace

Outcome drawOutcome(const Trigger& trigger, const Setting& setting, Luck& luck) {
    return Menu(trigger, setting, luck).draw();
}

} // namespace understudy::simulated
