#include "learning/playtest/observation.h"

#include "core/actions/conditions.h"
#include "core/actions/verb.h"
#include "core/engine/gravity.h"
#include "core/engine/shapes.h"
#include "core/model/lists.h"
#include "learning/playtest/agents/gait.h"
#include "learning/playtest/agents/sights.h"

namespace understudy::bots {
namespace {

void fillGrids(Observation& observation, const World& world, const Rulebook& rules,
               const Repertoire& repertoire) {
    const Area window{observation.corner, {Observation::side, Observation::side}};
    const Area view = window.sharedWith(world.area());
    const auto at = [&](Observation::Grid& grid, Cell cell) -> Observation::Sight& {
        const Cell place = cell - window.at;
        return grid[static_cast<std::size_t>(place.y)][static_cast<std::size_t>(place.x)];
    };
    forEachCell(window, [&](Cell cell) {
        if (!view.contains({cell}))
            at(observation.terrain, cell) = Observation::Sight::Outside;
    });

    std::vector<std::optional<KindSight>> sights(rules.game().kinds.size());
    const auto show = [&](const Thing& thing, bool moving) {
        std::optional<KindSight>& sight = sights[numberOf(thing.kind)];
        if (!sight)
            sight = sightOfKind(thing.kind, rules, repertoire);
        const bool mover = rules.traits(thing.kind).mobile || isBody(thing, rules) ||
                           sight->still == Observation::Sight::Player;
        forEachCell(thing.area().sharedWith(window), [&](Cell cell) {
            Observation::Sight& shown = at(mover ? observation.movers : observation.terrain, cell);
            shown = std::max(shown, moving ? sight->moving : sight->still);
        });
    };
    world.resting.forEachIn(view, [&](const Thing& thing) { show(thing, false); });
    for (const Object& object : world.awake)
        if (object.exists() && object.area().overlaps(window))
            show(object, object.drive.flight || object.drive.hasErrand() || object.drive.movesByItself() ||
                             object.drive.hopWait > 0);
}

/// Whether the player has the footing for what a jump key does.
bool canTakeOff(const Action& action, const Thing& player, const Scene& scene, bool onGround) {
    if (action.verb->aspect != Aspect::Impulse)
        return action.verb->movesIt();
    const auto footing = static_cast<Footing>(std::get<int>(action.values.back()));
    if (onGround || footing == Footing::Anywhere)
        return true;
    const std::optional<Scene::Slot> slot = scene.slotOf(player.id);
    if (!slot)
        return false;
    const Boxed<Flight>& flight = scene.world().awake[*slot].drive.flight;
    return flight && (flight->airTicks <= graceTicks || (footing == Footing::Double && flight->jumps < 2));
}

void fillFlags(Observation& observation, const Thing& player, World world, const Rulebook& rules,
               const Repertoire& repertoire) {
    const Scene scene(world, rules);
    observation.onGround = isGrounded(player, scene);
    const std::optional<Key> jump = Gait(rules, repertoire).jump;
    if (!jump)
        return;
    const Event press{.cause = Cause::Press, .key = *jump};
    const Case* branch = caseFor(*rules.forPress(*jump), {press, scene});
    observation.mayJump = branch != nullptr && anyOf(branch->outcomes.front(), [&](const Action& action) {
                              return canTakeOff(action, player, scene, observation.onGround);
                          });
}

} // namespace

Observation observe(const World& world, const Rulebook& rules, const Repertoire& repertoire) {
    const std::optional<Thing> player = repertoire.playerIn(world);
    const Size board = world.area().size;
    Observation observation;
    observation.hasPlayer = player.has_value();
    observation.corner =
        (player ? player->cell() : Cell{board.width / 2, board.height / 2}) - Observation::middle;
    fillGrids(observation, world, rules, repertoire);
    if (player)
        fillFlags(observation, *player, world, rules, repertoire);
    const std::vector<Counter>& counters = rules.game().counters;
    observation.counters.reserve(counters.size());
    for (std::size_t number = 0; number < counters.size(); ++number)
        observation.counters.push_back(world.count(counters, static_cast<CounterId>(number)));
    return observation;
}

std::string dumpOf(const Observation& observation, const Game& game) {
    const auto lineOf = [](const auto& row) {
        std::string line;
        for (const Observation::Sight sight : row)
            line += Observation::letters[static_cast<std::size_t>(sight)];
        return line;
    };
    std::string dump;
    for (std::size_t row = 0; row < observation.terrain.size(); ++row)
        dump += lineOf(observation.terrain[row]) + " | " + lineOf(observation.movers[row]) + "\n";
    if (observation.hasPlayer)
        dump += std::string(observation.onGround ? "on the ground" : "not on the ground") +
                (observation.mayJump ? ", may jump" : ", may not jump");
    else
        dump += "no player";
    for (std::size_t number = 0; number < std::min(observation.counters.size(), game.counters.size());
         ++number)
        dump += ", " + game.counters[number].name + " " + std::to_string(observation.counters[number]);
    return dump + "\n";
}

} // namespace understudy::bots
