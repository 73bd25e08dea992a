#include "learning/teaching/recasting.h"

#include "core/model/overloaded.h"

namespace understudy {
namespace {

/// Changes things in place.
struct Recaster {
    const Recasting& to;

    void operator()(Group& group) const { group = to.group(group); }
    void operator()(KindId& kind) const { kind = to.kind(kind); }
    void operator()(Role& role) const {
        (*this)(role.group);
        (*this)(role.anchor);
    }
    void operator()(Winner& winner) const {
        if (winner.by == Winner::By::Kind)
            (*this)(winner.kind);
    }
    void operator()(Place& place) const {
        if (place.from == Place::From::Thing)
            (*this)(place.kind);
    }
    void operator()(Action& action) const {
        (*this)(action.role);
        for (Value& value : action.values)
            std::visit(Overloaded{[&](KindId& kind) { (*this)(kind); }, [&](Place& place) { (*this)(place); },
                                  [&](Winner& winner) { (*this)(winner); },
                                  [&](Role& role) { (*this)(role); }, [](auto&) {}},
                       value);
    }
    void operator()(Test& test) const {
        (*this)(test.about);
        (*this)(test.group);
    }
    void operator()(Case& branch) const {
        (*this)(branch.condition);
        (*this)(branch.outcomes);
    }
    void operator()(Thing& thing) const {
        if (!thing.exists())
            return;
        thing.kind = to.kindOfThing(thing.kind, thing.home);
        thing.formerKind = to.kindOfThing(thing.formerKind, thing.home);
    }
    void operator()(Event& event) const {
        (*this)(event.mover);
        (*this)(event.other);
        (*this)(event.newcomers);
        (*this)(event.group);
    }
    void operator()(Gesture& gesture) const {
        std::visit(Overloaded{[&](gesture::Add& add) { (*this)(add.kind); },
                              [&](gesture::Change& change) { (*this)(change.kind); },
                              [&](gesture::Win& win) { (*this)(win.winner); }, [](auto&) {}},
                   gesture);
    }
    void operator()(World& world) const {
        const Scenery before = world.resting;
        before.forEach([&](const Thing& thing) {
            Thing changed = thing;
            (*this)(changed);
            if (changed != thing) {
                world.resting.erase(thing);
                world.resting.insert(changed);
            }
        });
        for (Object& object : world.awake) {
            (*this)(static_cast<Thing&>(object));
            (*this)(object.drive.quarry);
        }
        for (Cover& cover : world.covers) {
            (*this)(cover.first);
            (*this)(cover.second);
        }
    }
    template <typename T> void operator()(Tuning<T>& tuning) const {
        (*this)(tuning.shown);
        (*this)(tuning.chosen);
    }
    template <typename T> void operator()(std::vector<T>& items) const {
        for (T& item : items)
            (*this)(item);
    }
};

} // namespace

Rule recast(Rule rule, const Recasting& recasting) {
    const Recaster change{recasting};
    change(rule.trigger.subject);
    change(rule.trigger.other);
    change(rule.cases);
    change(rule.pinned);
    change(rule.pinnedTests);
    change(rule.tunedActions);
    change(rule.tunedTests);
    return rule;
}

Demonstration recast(Demonstration shown, const Recasting& recasting) {
    const Recaster change{recasting};
    change(shown.event);
    change(shown.world);
    change(shown.answer.gestures);
    change(shown.otherCauses);
    change(shown.besides);
    return shown;
}

RuleId addRule(Game& game, Rule rule) {
    rule.id = RuleId::None;
    for (const Rule& held : game.rules)
        rule.id = std::max(rule.id, held.id);
    rule.id = idAfter(rule.id);
    return game.rules.emplace_back(std::move(rule)).id;
}

DemonstrationId addDemonstration(Game& game, Demonstration shown) {
    shown.id = DemonstrationId::None;
    for (const Shared<Demonstration>& held : game.demonstrations)
        shown.id = std::max(shown.id, held->id);
    shown.id = idAfter(shown.id);
    return game.demonstrations.emplace_back(std::move(shown))->id;
}

} // namespace understudy
