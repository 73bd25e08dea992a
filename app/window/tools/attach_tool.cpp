#include "app/window/tools/attach_tool.h"

#include "app/window/look/theme.h"
#include "app/window/look/words.h"

namespace understudy {

Sentence AttachTool::hint() const { return say(tr("Drag from the one that follows to what it goes with.")); }

void AttachTool::drop(const Carry& carry) {
    askWhich(leadersFor(carry), carry.pointer, [this, follower = carry.thing.id](const Thing& leader) {
        send(gesture::Attach{follower, leader.id});
    });
}

void AttachTool::paintCarry(Canvas& canvas, const Carry& carry) const {
    canvas.arrow({carry.path.front(), carry.path.back()}, carry.thing.size, hue::covered);
    if (const std::vector<Thing> leaders = leadersFor(carry); !leaders.empty())
        paintTarget(canvas, leaders.front());
}

std::vector<Thing> AttachTool::leadersFor(const Carry& carry) const {
    std::vector<Thing> stack = stackAt(carry.pointer);
    std::erase_if(stack, [&](const Thing& thing) { return thing.id == carry.thing.id; });
    return stack;
}

} // namespace understudy
