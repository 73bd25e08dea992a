#include "tests/core/table.h"

namespace understudy {

Table::Table(const Rows& rows, std::string_view rulesText, std::string_view patch)
    : rules(toyGame(rows, rulesText, patch)),
      world(World::begin(rules.game().levels.front(), rules.game().kinds, rules.game().counters, 1)) {}

std::string Table::play(int ticks) {
    for (; ticks > 0 && runaway == RuleId::None; --ticks) {
        TickResult result = tick(world, rules, std::exchange(input_, {}));
        happenings.insert(happenings.end(), result.happenings.begin(), result.happenings.end());
        runaway = result.runaway;
        if (runaway == RuleId::None)
            world = std::move(result.world);
    }
    return pictureOf(world, rules.game());
}

std::string Table::tap(Key key) {
    press(key);
    release(key);
    return play(10);
}

Object Table::the(const std::string& kind) const {
    return world.find(world.thingsOf(rules.game().kindNamed(kind).value()).at(0)).value();
}

int Table::count(const std::string& counter) const {
    return world.count(rules.game().counters, rules.game().counterNamed(counter).value());
}

int Table::happened(Cause cause) const {
    return static_cast<int>(
        std::ranges::count(happenings, cause, [](const Happening& each) { return each.event.cause; }));
}

} // namespace understudy
