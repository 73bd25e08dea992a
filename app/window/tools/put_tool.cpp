#include "app/window/tools/put_tool.h"

#include "app/window/look/theme.h"
#include "app/window/look/words.h"
#include "app/window/tools/picking.h"
#include "app/window/tools/placing.h"
#include "core/model/lists.h"

namespace understudy {
namespace {

constexpr double snapPixels = 16;
/// On a board with cells of any size, the cell next to a landing can still be meant.
constexpr double snapCells = 0.8;

Thing movedTo(Thing thing, Point position) {
    thing.position = position;
    return thing;
}

/// Where something that leaves the board by `side` would come in again.
Point acrossTheBoard(const Thing& leaving, Cell side, Area board) {
    const Point far =
        Point::of(board.fit(leaving.area().moved({-side.x * board.size.width, -side.y * board.size.height})));
    return {side.x == 0 ? leaving.position.x : far.x, side.y == 0 ? leaving.position.y : far.y};
}

} // namespace

Sentence PutTool::hint() const {
    if (subject().exists())
        return say(tr("Click a green place, or carry something to where it jumps."));
    return say(tr("Carry something to the place where it should jump."));
}

void PutTool::paint(Canvas& canvas, std::optional<QPointF> pointer) const {
    if (!isCarrying())
        paintLandings(canvas, subject());
    CarryTool::paint(canvas, pointer);
}

void PutTool::drop(const Carry& carry) { put(destinationOf(carry)); }

void PutTool::put(const Thing& there) { send(gesture::Put{there.id, there.cell(), there.position.fine()}); }

void PutTool::paintCarry(Canvas& canvas, const Carry& carry) const {
    const Thing there = destinationOf(carry);
    paintLandings(canvas, carry.thing);
    canvas.arrow({carry.path.front(), spotOf(there.position)}, there.size, hue::chalk, Qt::DotLine);
    canvas.picture(there, spotOf(there.position));
    canvas.frame(there, hue::chalk);
}

void PutTool::click(QPointF point) {
    const Thing thing = subject();
    const std::vector<Landing> landings = landingsOf(thing);
    // A click on a stack that is only near a landing is meant to pick from the stack.
    const double reach = stackAt(point).size() > 1 ? 0 : snapPixels;
    const auto isClicked = [&](const Landing& landing) {
        return distanceBetween(point, view().rectOf(spotOf(landing.there.position), thing.size)) <= reach;
    };
    if (const Landing* landing = findIf(landings, isClicked))
        put(landing->there);
    else
        CarryTool::click(point);
}

Thing PutTool::subject() const {
    if (favourite().exists())
        return favourite();
    const std::vector<Thing> concerned = thingsConcerned(question());
    const Thing* away = findIf(concerned, [this](const Thing& thing) {
        return anyOf(landingsOf(thing), [&](const Landing& landing) { return landing.there != thing; });
    });
    return away ? *away : Thing{};
}

std::vector<PutTool::Landing> PutTool::landingsOf(const Thing& thing) const {
    if (!thing.exists())
        return {};
    std::vector<Landing> landings{{movedTo(thing, Point::of(thing.home)), tr("home")}};
    const Event& event = question().about.event;
    if (event.cause == Cause::Edge && event.mover.id == thing.id)
        landings.push_back(
            {movedTo(thing, acrossTheBoard(event.mover, event.side, question().sketch.shown().area())),
             tr("other side")});
    return landings;
}

void PutTool::paintLandings(Canvas& canvas, const Thing& thing) const {
    for (const Landing& landing : landingsOf(thing)) {
        canvas.picture(thing, spotOf(landing.there.position), 0.35);
        canvas.glow(landing.there, hue::ghost);
        canvas.tag(landing.there, landing.name, hue::ghost);
    }
}

Thing PutTool::destinationOf(const Carry& carry) const {
    const QPointF corner = view().pointOf(carry.path.back());
    for (const Landing& landing : landingsOf(carry.thing))
        if (isPullWanted() && QLineF(corner, view().pointOf(spotOf(landing.there.position))).length() <
                                  std::max(snapPixels, view().cell() * snapCells))
            return landing.there;
    return movedTo(carry.thing, positionFor(carry.thing, carry.path.back(), question(), view()));
}

} // namespace understudy
