#include "learning/rules/habits.h"

#include "core/actions/verb.h"
#include "core/model/lists.h"

namespace understudy {

void forEachWayOf(KindId kind, const Rulebook& rules,
                  const std::function<void(const Way&, const Rule&)>& visit) {
    for (const Rule& rule : rules.game().rules)
        forEachAction(rule, [&](const Action& action) {
            const Aspect aspect = action.verb->aspect;
            const bool travels = aspect == Aspect::Course || aspect == Aspect::Facing ||
                                 action.verb == &verbs::steer ||
                                 (aspect == Aspect::Errand && rule.trigger.cause == Cause::Press);
            if (!travels ||
                contains(std::array{&verbs::stop, &verbs::carryOn, &verbs::follow}, action.verb) ||
                !rules.covers(groupOf(action.role, rule.trigger), kind))
                return;
            const Value* value = action.values.empty() ? nullptr : &action.values.front();
            if (const auto* way = std::get_if<Way>(value))
                visit(*way, rule);
            else if (const auto* path = std::get_if<Shared<Path>>(value))
                for (const Cell hop : **path)
                    visit(Way{Way::From::Fixed, hop}, rule);
            else
                visit(Way{Way::From::OpenSide}, rule);
        });
}

bool travelsOnBothAxes(KindId kind, const Rulebook& rules, std::initializer_list<Cell> shown) {
    std::vector<Cell> ways = shown;
    forEachWayOf(kind, rules, [&](const Way& way, const Rule& /*rule*/) {
        const bool turns = way.from >= Way::From::TurnRight && way.from <= Way::From::OpenSide;
        ways.push_back(turns ? Cell{1, 1} : way.direction);
    });
    return anyOf(ways, [](Cell way) { return way.x != 0; }) &&
           anyOf(ways, [](Cell way) { return way.y != 0; });
}

bool aimsBy(const Thing& thing, Cell offset, const Rulebook& rules) {
    // What no rule moves has a facing only if it was placed with one.
    const bool wasAimed = !thing.facing.isZero() && !rules.traits(thing.kind).mobile;
    return offset.y == 0 && (wasAimed || travelsOnBothAxes(thing.kind, rules));
}

bool firesAhead(const Thing& shooter, const Rulebook& rules) {
    const Kind& kind = rules.kind(shooter.kind);
    bool goesThatWay = false;
    forEachWayOf(shooter.kind, rules, [&](const Way& way, const Rule& /*rule*/) {
        goesThatWay = goesThatWay || dot(way.direction, turnedTo(shooter.facing, {1, 0})) != 0;
    });
    return kind.turns || kind.falls() || goesThatWay || aimsBy(shooter, {1, 0}, rules) ||
           spins(shooter.kind, rules);
}

bool spins(KindId kind, const Rulebook& rules) {
    return anyOf(rules.game().rules, [&](const Rule& rule) {
        return anyAction(rule, [&](const Action& action) {
            return action.verb == &verbs::spin && rules.covers(groupOf(action.role, rule.trigger), kind);
        });
    });
}

} // namespace understudy
