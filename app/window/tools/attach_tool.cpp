#include "app/window/tools/attach_tool.h"

#include "app/window/look/theme.h"
#include "app/window/look/words.h"

namespace understudy {

Sentence AttachTool::hint() const {
    return say(
        tr("Drag from the one that follows to what it goes with, or to an empty place for the mouse."));
}

void AttachTool::drop(const Carry& carry) {
    const auto attach = [this, follower = carry.thing.id](const Thing& leader) {
        send(gesture::Attach{follower, leader.id});
    };
    const std::vector<Thing> leaders = leadersFor(carry);
    if (!mayMeanPointer(carry))
        askWhich(leaders, carry.pointer, attach);
    else if (leaders.empty())
        attach({});
    else
        ask(tr("Which one?"), carry.pointer, [&](Choices& choices) {
            choices.add({tr("The mouse pointer"), "click"}, this, [attach] { attach({}); });
            for (const Thing& leader : leaders)
                choices.add(mention(game(), leader.kind), game(), this, [attach, leader] { attach(leader); });
        });
}

void AttachTool::paintCarry(Canvas& canvas, const Carry& carry) const {
    canvas.arrow({carry.path.front(), carry.path.back()}, carry.thing.size, hue::covered);
    if (mayMeanPointer(carry))
        canvas.tag(Area{view().cellCentredOn(carry.pointer, {}), {}}, tr("the mouse pointer"), hue::covered);
    else if (const std::vector<Thing> leaders = leadersFor(carry); !leaders.empty())
        paintTarget(canvas, leaders.front());
}

bool AttachTool::mayMeanPointer(const Carry& carry) const {
    return allOf(stackAt(carry.pointer), [&](const Thing& thing) {
        return thing.id != carry.thing.id && game().kind(thing.kind).isGround();
    });
}

std::vector<Thing> AttachTool::leadersFor(const Carry& carry) const {
    std::vector<Thing> stack = stackAt(carry.pointer);
    std::erase_if(stack, [&](const Thing& thing) { return thing.id == carry.thing.id; });
    return stack;
}

} // namespace understudy
