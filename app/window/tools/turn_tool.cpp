#include "app/window/tools/turn_tool.h"

#include "app/window/answer/chip_marks.h"
#include "app/window/look/words.h"

namespace understudy {
namespace {

/// A pull counts on an axis once it is this much of the pull on the other, so straight is easier than
/// diagonal.
constexpr double diagonalShare = 0.65;

} // namespace

Sentence TurnTool::hint() const { return say(tr("Pull something the way it should face.")); }

void TurnTool::drop(const Carry& carry) {
    if (const Cell facing = facingOf(carry); !facing.isZero())
        send(gesture::Turn{carry.thing.id, facing});
}

void TurnTool::paintCarry(Canvas& canvas, const Carry& carry) const {
    Thing turned = carry.thing;
    turned.facing = facingOf(carry);
    canvas.picture(turned, Spot::of(turned.cell()));
    paintFacing(canvas, turned, turned.facing);
}

Cell TurnTool::facingOf(const Carry& carry) {
    const Spot pull{carry.path.back().x - carry.path.front().x, carry.path.back().y - carry.path.front().y};
    const double least = diagonalShare * std::max(std::abs(pull.x), std::abs(pull.y));
    const auto signOf = [least](double part) {
        return static_cast<int>(part > least) - static_cast<int>(part < -least);
    };
    return {signOf(pull.x), signOf(pull.y)};
}

} // namespace understudy
