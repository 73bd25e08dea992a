#include "app/window/tools/click_tools.h"

#include "app/window/look/words.h"

namespace understudy {

void ClickTool::release(QPointF point) {
    askWhich(std::exchange(stack_, {}), point, [this](const Thing& thing) { use(thing); });
}

void ClickTool::paint(Canvas& canvas, std::optional<QPointF> pointer) const {
    const std::vector<Thing> stack = stack_.empty() && pointer ? stackAt(*pointer) : stack_;
    if (!stack.empty())
        paintTarget(canvas, stack.front());
}

Sentence StopTool::hint() const { return say(tr("Click the thing that should stand still.")); }

void StopTool::use(const Thing& thing) { send(gesture::Drag{thing.id, {spotOf(thing.position)}}); }

Sentence ChangeTool::hint() const {
    if (const std::optional<KindId> kind = pickedKind())
        return say(tr("Click the thing that turns into the {0}."), {mention(game(), *kind)});
    return say(tr("What does it turn into? Pick that from the list on the left."));
}

void ChangeTool::use(const Thing& thing) {
    if (const std::optional<KindId> kind = pickedKind())
        send(gesture::Change{thing.id, *kind});
}

Sentence PaceTool::hint() const {
    return say(percent_ > 0 ? tr("Click what speeds up. Click again for more.")
                            : tr("Click what slows down. Click again for more."));
}

void PaceTool::use(const Thing& thing) { send(gesture::Pace{thing.id, percent_}); }

Sentence CountTool::hint() const {
    return say(tr("Click the thing whose own {0} changes."), {pickedCount().counter});
}

void CountTool::use(const Thing& thing) {
    command::Count count = pickedCount();
    count.object = thing.id;
    send(count);
}

} // namespace understudy
