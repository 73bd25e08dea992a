#include "tests/playtest/proofs/brute_force.h"

#include "core/engine/tick.h"
#include "core/model/lists.h"

#include <deque>
#include <unordered_set>

namespace understudy::bots::toys {
namespace {

/// Each tap or click that any rule answers.
std::vector<Input> prodsFor(const Rulebook& rules, Area board) {
    std::vector<Input> inputs(1);
    for (const Rule* first : rules.all(Cause::Press)) {
        const Key key = first->trigger.key;
        inputs.push_back({.keys = {{key, true}}});
        inputs.push_back({.keys = {{key, false}}});
        inputs.push_back({.keys = {{key, true}, {key, false}}});
        for (const Rule* second : rules.all(Cause::Press))
            if (const Key next = second->trigger.key; next != key)
                inputs.push_back({.keys = {{key, true}, {key, false}, {next, true}, {next, false}}});
    }
    if (!rules.all(Cause::Click).empty())
        forEachCell(board, [&](Cell cell) { inputs.push_back({.clicks = {cell}}); });
    return inputs;
}

/// It holds at most one key down, and taps only those that are up.
bool fits(const Input& input, const World& world) {
    const std::span<const Key> held = world.keys.oldestFirst();
    if (input.keys.size() == 1)
        return input.keys.front().down ? held.empty() : contains(held, input.keys.front().key);
    return !anyOf(input.keys, [&](KeyChange change) { return contains(held, change.key); });
}

} // namespace

Verdict bruteForce(const Challenge& challenge, int mostTicks) {
    const Rulebook& rules = challenge.rules();
    const std::vector<Input> inputs = prodsFor(rules, challenge.start().area());
    std::unordered_set<std::uint64_t> seen;
    for (std::deque<World> open{challenge.start()}; !open.empty(); open.pop_front()) {
        for (const Input& input : inputs) {
            if (!fits(input, open.front()))
                continue;
            --mostTicks;
            World world = tick(open.front(), rules, input, {.list = false}).world;
            if (world.standing == Standing::Won)
                return Verdict::Winnable;
            if (rules.all(Cause::Timer).empty())
                world.tick = 1;
            if (world.standing == Standing::Playing && seen.insert(world.hash()).second)
                open.push_back(std::move(world));
        }
        if (mostTicks < 0)
            return Verdict::Unknown;
    }
    return Verdict::Impossible;
}

} // namespace understudy::bots::toys
