#include "app/window/tools/click_tools.h"

#include "app/window/look/words.h"

namespace understudy {

void ClickTool::release(QPointF point) {
    const std::vector<Thing> stack = std::exchange(stack_, {});
    if (stack.size() == 1)
        use(stack.front());
    else if (!stack.empty())
        askWhich(stack, point, [this](const Thing& thing) { use(thing); });
}

void ClickTool::paint(Canvas& canvas, std::optional<QPointF> pointer) const {
    const std::vector<Thing> stack = stack_.empty() && pointer ? stackAt(*pointer) : stack_;
    if (!stack.empty())
        paintTarget(canvas, stack.front());
}

Sentence StopTool::hint() const { return say(tr("Click the thing that should stand still.")); }

void StopTool::use(const Thing& thing) { send(gesture::Drag{thing.id, {Spot::of(thing.cell())}}); }

Sentence DeleteTool::hint() const {
    const Event& event = question().about.event;
    if (event.cause == Cause::Touch && question().sketch.gestures().empty())
        return say(tr("Click what disappears. The {0} is under the {1}."),
                   {mention(game(), event.other.kind), mention(game(), event.mover.kind)});
    return say(tr("Click the thing that should disappear."));
}

void DeleteTool::use(const Thing& thing) { send(gesture::Delete{thing.id}); }

Sentence ChangeTool::hint() const {
    if (const std::optional<KindId> kind = pickedKind())
        return say(tr("Click the thing that turns into the {0}."), {mention(game(), *kind)});
    return say(tr("What does it turn into? Pick that from the list on the left."));
}

void ChangeTool::use(const Thing& thing) {
    if (const std::optional<KindId> kind = pickedKind())
        send(gesture::Change{thing.id, *kind});
}

} // namespace understudy
