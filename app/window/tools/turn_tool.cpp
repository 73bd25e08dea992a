#include "app/window/tools/turn_tool.h"

#include "app/window/answer/chip_marks.h"
#include "app/window/look/words.h"
#include "app/window/tools/placing.h"
#include "core/engine/shapes.h"

namespace understudy {
namespace {

/// A pull counts on an axis once it is this much of the pull on the other, so straight is easier than
/// diagonal.
constexpr double diagonalShare = 0.65;

} // namespace

Sentence TurnTool::hint() const { return say(tr("Pull something the way it should face.")); }

void TurnTool::drop(const Carry& carry) {
    if (const gesture::Turn turn = turnOf(carry); !turn.facing.isZero())
        send(turn);
}

void TurnTool::paintCarry(Canvas& canvas, const Carry& carry) const {
    const gesture::Turn turn = turnOf(carry);
    Thing turned = carry.thing;
    turned.facing = turn.facing;
    turned.slant = fixedOf(turn.slant);
    canvas.picture(turned, spotOf(turned.position));
    paintFacing(canvas, turned, turn);
}

gesture::Turn TurnTool::turnOf(const Carry& carry) const {
    const Spot pull{carry.path.back().x - carry.path.front().x, carry.path.back().y - carry.path.front().y};
    if (!isOffGrid(carry.thing, question().rules) || pull == Spot{})
        return {carry.thing.id, facingOf(pull)};
    const Fixed degrees = fixedOf(degreesFor(pull));
    const Cell facing = nearestWay(unitAt(degrees));
    return {carry.thing.id, facing, qRound(realOf(withinHalfTurn(degrees - degreesOf(unitOf(facing)))))};
}

Cell TurnTool::facingOf(Spot pull) {
    const double least = diagonalShare * std::max(std::abs(pull.x), std::abs(pull.y));
    const auto signOf = [least](double part) {
        return static_cast<int>(part > least) - static_cast<int>(part < -least);
    };
    return {signOf(pull.x), signOf(pull.y)};
}

} // namespace understudy
