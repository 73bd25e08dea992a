#include "learning/levels/proving/directness.h"

#include "core/model/fixed.h"
#include "core/model/lists.h"
#include "core/player/pointing.h"
#include "learning/playtest/goals/legs.h"

#include <cmath>
#include <unordered_set>

namespace understudy::levels {
namespace {

bool isWonBy(const bots::Plan& plan, const bots::Challenge& challenge) {
    return bots::played(challenge.start(), challenge.rules(), plan).standing == Standing::Won;
}

int movesIn(const bots::Plan& plan) {
    return static_cast<int>(
        std::ranges::count_if(plan, [](const bots::Move& move) { return move.act != bots::Act{}; }));
}

bool isGridGame(const bots::Challenge& challenge) {
    const bots::Repertoire& repertoire = challenge.repertoire();
    return !repertoire.draws && !repertoire.players.empty() && allOf(repertoire.players, [&](KindId kind) {
        return challenge.rules().kind(kind).motion == Motion::Grid;
    });
}

/// Breadth first, for as long as the worlds are few.
bool isWonInFewMoves(const bots::Challenge& challenge) {
    constexpr std::size_t mostWorlds = 6000;
    std::vector<World> worlds{challenge.start()};
    std::unordered_set<std::uint64_t> seen;
    std::vector<bots::Act> acts;
    for (int moves = 1; moves < fewestMoves; ++moves)
        for (const World& world : std::exchange(worlds, {})) {
            challenge.listActs(world, acts);
            for (const bots::Act& act : acts) {
                World next = world;
                challenge.play(next, act);
                if (next.standing == Standing::Won)
                    return true;
                if (next.standing == Standing::Playing && seen.size() < mostWorlds &&
                    seen.insert(challenge.keyOf(next)).second)
                    worlds.push_back(std::move(next));
            }
        }
    return false;
}

std::vector<Thing> exitsIn(const bots::Challenge& challenge) {
    std::vector<Thing> exits;
    for (const bots::Victory& victory : bots::victoriesOf(challenge.rules()))
        for (const std::vector<bots::Leg> legs = bots::legsTo(victory, challenge);
             const KindId kind : legs.back().targets)
            std::ranges::copy(challenge.start().thingsOf(kind), std::back_inserter(exits));
    return exits;
}

std::vector<bots::Plan> straightLinesIn(const bots::Challenge& challenge) {
    constexpr std::size_t mostExits = 4;
    constexpr int rollingTicks = 10 * ticksPerSecond;
    const bots::Repertoire& repertoire = challenge.repertoire();
    const std::optional<Thing> player = repertoire.playerIn(challenge.start());
    std::vector<bots::Plan> plans;
    if (!repertoire.draws || !player)
        return plans;
    const std::vector<Thing> exits = exitsIn(challenge);
    for (const Thing& exit : std::span(exits).first(std::min(exits.size(), mostExits))) {
        const Spot middle = spotOf(player->centre());
        const Spot goal = spotOf(exit.centre());
        const double side = goal.x < middle.x ? -1 : 1;
        for (const double under : {0.0, 2.0}) {
            const Spot from{middle.x - (side * player->size.width / 2), player->area().bottom() + under};
            const Line line{pointOf(from), pointOf({goal.x, goal.y + (exit.size.height / 2.0)})};
            bots::Plan plan{{{.stroke = Shared(line)}}};
            for (const Key key : repertoire.keys)
                if (!repertoire.toHold.has(key))
                    plan.push_back({{.tapped = {key}}});
            plan.push_back({{}, rollingTicks});
            plans.push_back(std::move(plan));
        }
    }
    return plans;
}

} // namespace

Shortcut plainShortcutIn(const bots::Challenge& challenge, int ticks) {
    const auto wins = [&](const bots::Plan& plan) { return isWonBy(plan, challenge); };
    if (wins({{{}, ticks}}))
        return Shortcut::Waiting;
    if (anyOf(challenge.repertoire().keys, [&](Key key) { return wins({{{.held = {key}}, ticks}}); }))
        return Shortcut::OneKey;
    return anyOf(straightLinesIn(challenge), wins) ? Shortcut::OneLine : Shortcut::None;
}

Shortcut shortcutIn(const bots::Challenge& challenge, const bots::Plan& proof) {
    const std::int64_t ticks = std::clamp<std::int64_t>(bots::ticksOf(proof) * 3 / 2,
                                                        std::int64_t{5} * ticksPerSecond, limits::timerTicks);
    if (const Shortcut plain = plainShortcutIn(challenge, static_cast<int>(ticks)); plain != Shortcut::None)
        return plain;
    const bool isShort =
        isGridGame(challenge) && (movesIn(proof) < fewestMoves || isWonInFewMoves(challenge));
    return isShort ? Shortcut::FewMoves : Shortcut::None;
}

} // namespace understudy::levels
