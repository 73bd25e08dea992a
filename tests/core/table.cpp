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

void Table::draw(const std::vector<Spot>& stroke) {
    Line line(stroke.size());
    std::ranges::transform(stroke, line.begin(), pointOf);
    input_.strokes.emplace_back(std::move(line));
}

std::vector<Thing> Table::all(const std::string& kind) const {
    return world.thingsOf(rules.game().kindNamed(kind).value());
}

Object Table::the(const std::string& kind) const { return world.find(all(kind).at(0)).value(); }

int Table::count(const std::string& counter) const {
    return world.count(rules.game().counters, rules.game().counterNamed(counter).value());
}

int Table::happened(Cause cause) const {
    return static_cast<int>(
        std::ranges::count(happenings, cause, [](const Happening& each) { return each.event.cause; }));
}

} // namespace understudy
