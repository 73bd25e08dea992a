#include "app/window/tools/move_tool.h"

#include "app/window/look/theme.h"
#include "app/window/look/words.h"
#include "core/model/lists.h"

namespace understudy {

Sentence MoveTool::hint() const {
    const Event& event = question().about.event;
    if (!question().sketch.gestures().empty())
        return say(tr("Show some more, or press a Done button on the right."));
    if (question().isUnasked())
        return say(tr("Drag something, or pick another tool."));
    if (isCorrection(question()))
        return say(tr("Show the right way, or say on the right that nothing happens."));
    if (hasGuess())
        return say(tr("I have a guess. Say yes on the right, or show me your own way."));
    if (event.cause == Cause::Start && hasBodies())
        return say(tr("Falling needs no teaching. Drag what sets off by itself, or just press Done."));
    if (event.cause == Cause::Start)
        return say(tr("Drag it the way it should go. If nothing moves, press Done."));
    if (event.cause == Cause::Press && hasBodies())
        return say(tr("Drag something sideways to make it walk, or draw its jump through the air."));
    if (event.cause == Cause::Press)
        return say(tr("Drag the thing that this key moves, the way it should go."));
    if (isMutual(event.cause))
        return say(tr("Does one of them move, disappear or score? Pick a tool, and show me."));
    if (event.cause == Cause::Edge && event.value == fallsOff)
        return say(tr("Is it gone, or does it get another go? Try Delete, Put or Lose."));
    if (event.cause == Cause::Release)
        return say(tr("If it goes on moving, just press Done. If it stops, use Stop."));
    if (event.cause == Cause::Gone || event.cause == Cause::Counter)
        return say(tr("Is the game over now? Press Win or Lose, or show something else."));
    if (!event.mover.exists())
        return say(tr("Drag something, or pick another tool."));
    return say(tr("Drag the {0} the way it should go, or pick another tool."),
               {mention(game(), event.mover.kind)});
}

bool MoveTool::hasBodies() const {
    return anyOf(game().liveKinds(),
                 [this](KindId kind) { return game().kind(kind).motion == Motion::Physical; });
}

void MoveTool::drop(const Carry& carry) {
    // A drag that stays in its cell would teach a stop. That has its own tool, so here it is a slip.
    const Spot start = carry.path.front();
    const auto hasLeft = [&](Spot spot) {
        return std::abs(spot.x - start.x) > 0.5 || std::abs(spot.y - start.y) > 0.5;
    };
    if (anyOf(carry.path, hasLeft))
        send(gesture::Drag{carry.thing.id, carry.path});
}

void MoveTool::paintCarry(Canvas& canvas, const Carry& carry) const {
    paintDrag(canvas, carry.thing, carry.path);
}

void paintDrag(Canvas& canvas, const Thing& thing, const std::vector<Spot>& path) {
    canvas.picture(thing, path.back(), 0.85);
    canvas.arrow(path, thing.size, hue::chalk);
}

} // namespace understudy
