#include "app/window/tools/carry_tool.h"

#include "core/model/limits.h"
#include "core/model/lists.h"

namespace understudy {
namespace {

constexpr double slipPixels = 7;
constexpr int cellsOffBoard = 2;

} // namespace

void CarryTool::press(QPointF point) {
    pressedAt_ = view().spotOf(point);
    const Thing thing = targetAt(point);
    carry_ = {thing, {spotOf(thing.position)}};
}

void CarryTool::drag(QPointF point) {
    const Thing& thing = carry_.thing;
    if (!thing.exists() || (!isCarrying() && QLineF(view().pointOf(pressedAt_), point).length() < slipPixels))
        return;
    carry_.pointer = point;
    const Area room = question().sketch.shown().area().grown(cellsOffBoard);
    const Spot wanted =
        view().spotOf(view().pointOf(carry_.path.front()) + point - view().pointOf(pressedAt_));
    if (carry_.path.size() == limits::dragPoints)
        carry_.path.pop_back();
    carry_.path.push_back({std::clamp<double>(wanted.x, room.at.x, room.right() - thing.size.width),
                           std::clamp<double>(wanted.y, room.at.y, room.bottom() - thing.size.height)});
}

void CarryTool::release(QPointF point) {
    drag(point);
    const bool carried = isCarrying();
    const Carry carry = std::exchange(carry_, {});
    if (carried)
        drop(carry);
    else
        click(point);
}

void CarryTool::click(QPointF point) {
    if (const std::vector<Thing> stack = stackAt(point); stack.size() > 1)
        askWhich(stack, point, [this](const Thing& thing) { favourite_ = thing; });
}

void CarryTool::paint(Canvas& canvas, std::optional<QPointF> pointer) const {
    if (isCarrying())
        paintCarry(canvas, carry_);
    else if (const Thing target = pointer ? targetAt(*pointer) : favourite_; target.exists())
        paintTarget(canvas, target);
}

Thing CarryTool::targetAt(QPointF point) const {
    const std::vector<Thing> stack = stackAt(point);
    if (contains(stack, favourite_))
        return favourite_;
    return stack.empty() ? Thing{} : stack.front();
}

} // namespace understudy
