#include "app/window/tools/delete_tool.h"

#include "app/window/look/words.h"
#include "core/engine/shapes.h"
#include "core/model/lists.h"

namespace understudy {

Sentence DeleteTool::hint() const {
    const Event& event = question().about.event;
    if (event.cause == Cause::Touch && !isOffGrid(event.mover, question().rules) &&
        question().sketch.gestures().empty())
        return say(tr("Click what disappears. The {0} is under the {1}."),
                   {mention(game(), event.other.kind), mention(game(), event.mover.kind)});
    return say(tr("Click what disappears, or sweep over many."));
}

void DeleteTool::press(QPointF point) {
    ClickTool::press(point);
    sweep_.begin(point, view());
}

void DeleteTool::release(QPointF point) {
    drag(point);
    const std::vector<Thing> things = sweptThings();
    sweep_ = {};
    if (things.empty()) {
        ClickTool::release(point);
        return;
    }
    std::vector<Gesture> gestures;
    gestures.reserve(things.size());
    for (const Thing& thing : things)
        gestures.push_back(gesture::Delete{thing.id});
    sweep(gestures);
}

void DeleteTool::paint(Canvas& canvas, std::optional<QPointF> pointer) const {
    if (!sweep_.isSweeping())
        ClickTool::paint(canvas, pointer);
    for (const Thing& thing : sweptThings())
        canvas.cross(thing);
}

void DeleteTool::use(const Thing& thing) { send(gesture::Delete{thing.id}); }

std::vector<Thing> DeleteTool::sweptThings() const {
    std::vector<Thing> things;
    if (!sweep_.isSweeping())
        return things;
    for (const Cell cell : sweep_.cells())
        for (const Thing& thing : question().sketch.shown().thingsIn({cell, {}}))
            addOnce(things, thing);
    if (things.empty())
        return things;

    // The ground is swept away only where there is nothing else.
    const Thing* first =
        findIf(things, [this](const Thing& thing) { return !game().kind(thing.kind).backdrop; });
    const Group kin = game().kinOf(first ? first->kind : things.front().kind);
    std::erase_if(things, [&](const Thing& thing) { return game().kinOf(thing.kind) != kin; });
    return things;
}

} // namespace understudy
