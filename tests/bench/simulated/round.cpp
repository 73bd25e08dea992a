#include "tests/bench/simulated/round.h"

namespace understudy::simulated {

Round::Round(const Setting& setting, const Rulebook& hidden, Luck luck)
    : luck_(luck),
      start_(World::begin(drawBoard(setting, luck_), setting.blank.kinds, setting.blank.counters, 1)) {
    for (const Rule* rule : hidden.all(Cause::Press))
        keys_.push_back(rule->trigger.key);
    for (const Rule* rule : hidden.all(Cause::Click))
        clickable_.push_back(rule->trigger.subject.kind());
}

bool Round::isOver(const World& world) {
    constexpr std::size_t mostAdded = 40;
    const auto cells = static_cast<std::size_t>(world.area().size.width * world.area().size.height);
    return world.standing != Standing::Playing || world.tick >= 10 * ticksPerSecond ||
           world.awake.size() > mostAdded || world.resting.count() > cells + mostAdded;
}

Input Round::inputFor(const World& world) {
    Input input;
    if (world.tick == 0)
        return input;
    for (const Key key : world.keys.oldestFirst())
        if (luck_.percent(7))
            input.keys.push_back({key, false});
    if (input.keys.empty() && !keys_.empty() && luck_.percent(world.keys.oldestFirst().empty() ? 15 : 2))
        input.keys.push_back({luck_.oneOf(keys_), true});
    if (!clickable_.empty() && luck_.percent(2))
        if (const std::vector<Thing> things = world.thingsOf(luck_.oneOf(clickable_)); !things.empty())
            input.clicks.push_back(luck_.oneOf(things).cell());
    return input;
}

} // namespace understudy::simulated
