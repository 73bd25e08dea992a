#include "tests/bench/simulated/hidden_rules.h"

#include "tests/bench/simulated/hidden_outcomes.h"

namespace understudy::simulated {
namespace {

using Of = Test::Of;

Of drawSortOfTest(Cause cause, Luck& luck) {
    if (cause == Cause::Gone || cause == Cause::Counter)
        return luck.oneOf({Of::Counter, Of::Left});
    const Of sort = luck.oneOf({Of::Counter, Of::Counter, Of::SideHit, Of::Facing, Of::Beside, Of::Beside,
                                Of::Solid, Of::Row, Of::Column, Of::Left});
    const bool hasSide = isContact(cause) || cause == Cause::Edge;
    return sort == Of::SideHit && !hasSide ? Of::Facing : sort;
}

Role drawWhom(const Trigger& trigger, const Setting& setting, Luck& luck) {
    if (trigger.cause == Cause::Press)
        return {Role::Who::All, Group::of(setting.hero())};
    return {isContact(trigger.cause) && luck.percent(25) ? Role::Who::Other : Role::Who::Mover};
}

Test drawTest(const Trigger& trigger, const Setting& setting, Luck& luck) {
    Test test{drawSortOfTest(trigger.cause, luck), luck.percent(30), drawWhom(trigger, setting, luck)};
    switch (test.of) {
    case Of::Counter:
        test.about = {};
        test.counter = luck.oneOf({CounterId::Score, fuel, tokens});
        test.value = luck.between(1, test.counter == CounterId::Score ? 12 : 5);
        break;
    case Of::Left:
        test.about = {};
        test.group = Group::of(luck.oneOf(setting.kinds({Part::Mover, Part::Block, Part::Item})));
        test.value = luck.between(1, 4);
        break;
    case Of::Row:
    case Of::Column:
        test.value = luck.between(2, 5);
        break;
    case Of::Beside:
        if (luck.percent(50)) {
            test.group = Group::of(luck.oneOf(setting.kinds({Part::Item, Part::Ground})));
            break;
        }
        test.group =
            Group::of(luck.oneOf(setting.kinds({Part::Wall, Part::Block, Part::Item, Part::Ground})));
        [[fallthrough]];
    default:
        test.cell = luck.oneOf(fourWays);
    }
    return test;
}

} // namespace

Rule drawRule(const Trigger& trigger, bool withCondition, const Setting& setting, Luck& luck) {
    Outcome first = drawOutcome(trigger, setting, luck);
    if (!withCondition)
        return {.trigger = trigger, .cases = {{{}, {first}}}};

    Outcome second = drawOutcome(trigger, setting, luck);
    if (second == first || luck.percent(35))
        second.clear();
    if (luck.percent(25))
        std::swap(first, second);
    Rule rule{.trigger = trigger, .cases = {{{drawTest(trigger, setting, luck)}, {first}}}};
    if (luck.percent(20)) {
        const Test joined = drawTest(trigger, setting, luck);
        if (luck.percent(50))
            rule.cases.front().condition.push_back(joined);
        else
            rule.cases.push_back({{joined}, {first}});
    }
    rule.cases.push_back({{}, {second}});
    return rule;
}

} // namespace understudy::simulated
