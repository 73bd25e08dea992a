#include "app/window/tools/put_tool.h"

#include "app/window/look/theme.h"
#include "app/window/look/words.h"
#include "app/window/tools/picking.h"
#include "core/model/lists.h"

#include <QGuiApplication>

namespace understudy {
namespace {

constexpr double snapPixels = 16;
/// On a board with cells of any size, the cell next to a landing can still be meant.
constexpr double snapCells = 0.8;

/// Where something that leaves the board by `side` would come in again.
Area acrossTheBoard(Area leaving, Cell side, Area board) {
    return {board.fit(leaving.moved({-side.x * board.size.width, -side.y * board.size.height})),
            leaving.size};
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

void PutTool::drop(const Carry& carry) { send(gesture::Put{carry.thing.id, destinationOf(carry)}); }

void PutTool::paintCarry(Canvas& canvas, const Carry& carry) const {
    const Cell destination = destinationOf(carry);
    paintLandings(canvas, carry.thing);
    canvas.arrow({carry.path.front(), Spot::of(destination)}, carry.thing.size, hue::chalk, Qt::DotLine);
    canvas.picture(carry.thing, Spot::of(destination));
    canvas.frame({destination, carry.thing.size}, hue::chalk);
}

void PutTool::click(QPointF point) {
    const Thing thing = subject();
    const std::vector<Landing> landings = landingsOf(thing);
    // A click on a stack that is only near a landing is meant to pick from the stack.
    const double reach = stackAt(point).size() > 1 ? 0 : snapPixels;
    const auto isClicked = [&](const Landing& landing) {
        return distanceBetween(point, view().rectOf(landing.area)) <= reach;
    };
    if (const Landing* landing = findIf(landings, isClicked))
        send(gesture::Put{thing.id, landing->area.at});
    else
        CarryTool::click(point);
}

Thing PutTool::subject() const {
    if (favourite().exists())
        return favourite();
    const std::vector<Thing> concerned = thingsConcerned(question());
    const Thing* away = findIf(concerned, [this](const Thing& thing) {
        return anyOf(landingsOf(thing), [&](const Landing& landing) { return landing.area != thing.area(); });
    });
    return away ? *away : Thing{};
}

std::vector<PutTool::Landing> PutTool::landingsOf(const Thing& thing) const {
    if (!thing.exists())
        return {};
    std::vector<Landing> landings{{{thing.home, thing.size}, tr("home")}};
    const Event& event = question().about.event;
    if (event.cause == Cause::Edge && event.mover.id == thing.id)
        landings.push_back({acrossTheBoard(event.mover.area(), event.side, question().sketch.shown().area()),
                            tr("other side")});
    return landings;
}

void PutTool::paintLandings(Canvas& canvas, const Thing& thing) const {
    for (const Landing& landing : landingsOf(thing)) {
        canvas.picture(thing, Spot::of(landing.area.at), 0.35);
        canvas.glow(landing.area, hue::ghost);
        canvas.tag(landing.area, landing.name, hue::ghost);
    }
}

Cell PutTool::destinationOf(const Carry& carry) const {
    const Size size = carry.thing.size;
    const QPointF middle = view().rectOf(carry.path.back(), size).center();
    const bool snaps = !QGuiApplication::keyboardModifiers().testFlag(Qt::ShiftModifier);
    for (const Landing& landing : landingsOf(carry.thing))
        if (snaps && QLineF(middle, view().rectOf(landing.area).center()).length() <
                         std::max(snapPixels, view().cell() * snapCells))
            return landing.area.at;
    return question().sketch.shown().area().fit({view().cellCentredOn(middle, size), size});
}

} // namespace understudy
