#include "core/engine/waiting.h"

#include "core/engine/consequences.h"
#include "core/engine/shapes.h"
#include "core/model/lists.h"

namespace understudy {
namespace {

/// So that nothing is seen to start, this many cells beyond the view.
constexpr int beyondView = 3;
/// In a game with no camera.
constexpr int nearPlayer = 6;

/// With nobody to wait for, that is the whole board.
std::vector<Area> areasAstir(const Scene& scene) {
    const Game& game = scene.rules().game();
    const Area board = scene.world().area();
    std::vector<Area> areas;
    if (const std::optional<KindId>& follows = game.presentation.follows;
        follows && scene.world().startOf(*follows)) {
        const Size view = game.presentation.view;
        for (const Thing& thing : scene.all(game.kinOf(*follows)))
            areas.push_back(
                Area{board.fit({thing.cell() - Cell{view.width / 2, view.height / 2}, view}), view}.grown(
                    beyondView));
        if (!areas.empty())
            return areas;
    }
    bool hasPlayer = false;
    for (KindId kind{}; numberOf(kind) < game.kinds.size(); kind = idAfter(kind)) {
        if (!scene.rules().traits(kind).steered)
            continue;
        hasPlayer = true;
        for (const Thing& thing : scene.world().thingsOf(kind))
            areas.push_back(
                thing.area().grown(game.presentation.follows ? game.presentation.view.width : nearPlayer));
    }
    return hasPlayer ? areas : std::vector{board};
}

} // namespace

void rouseWaiting(Referee& referee) {
    Scene& scene = referee.scene();
    const Rulebook& rules = scene.rules();
    std::vector<Thing> roused;
    for (const Area area : areasAstir(scene)) {
        // Timers leave these kinds asleep, so that those far away cost nothing.
        for (const Thing& thing : scene.world().resting.ofKindsIn(rules.waitingKinds(), area))
            if (thing.dormant || rules.traits(thing.kind).ages)
                scene.wake(thing);
        for (Object& object : scene.world().awake)
            if (object.dormant && object.exists() && area.contains({object.cell(), {}})) {
                object.dormant = false;
                if (isBody(object, rules))
                    object.drive.flight.edit();
                roused.push_back(object.thing());
            }
    }
    if (scene.world().tick == 0)
        return;
    std::sort(roused.begin(), roused.end(), comesBefore);
    for (const Thing& thing : roused)
        scene.note({Aftermath::What::Born, thing});
    followUp(referee);
}

} // namespace understudy
