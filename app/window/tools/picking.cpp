#include "app/window/tools/picking.h"

#include "core/engine/shapes.h"
#include "core/model/lists.h"
#include "core/player/pointing.h"

#include <QtMath>

namespace understudy {
namespace {

constexpr double reachPixels = 18;

/// How many pixels further away a thing seems than it is. No handicap is so great that a click on the
/// middle of a thing could go to its neighbour.
double handicapOf(const Thing& thing, bool isConcerned, const Rulebook& rules, const Viewport& view) {
    const double most = std::min(view.cell() * 0.4, 10.0);
    if (isConcerned)
        return 0;
    if (rules.kind(thing.kind).backdrop)
        return most;
    return most * (rules.traits(thing.kind).mobile ? 0.5 : 0.9);
}

double pixelsTo(const Thing& thing, QPointF point, const Rulebook& rules, const Viewport& view) {
    if (!isOffGrid(thing, rules))
        return distanceBetween(point, view.rectOf(thing.area()));
    return distanceTo(view.spotOf(point), thing, rules) * view.cell();
}

std::vector<Thing> thingsNear(QPointF point, const Question& question, const Viewport& view,
                              Deleted deleted) {
    const int reach = qCeil(reachPixels / view.cell()) + question.rules.overhang();
    std::vector<Thing> near =
        question.sketch.shown().thingsIn(Area{view.cellCentredOn(point, {}), {}}.grown(reach));
    for (const Trace& trace : question.sketch.traces())
        if (trace.deleted && deleted == Deleted::Included)
            near.push_back(trace.after);
    std::erase_if(
        near, [&](const Thing& thing) { return pixelsTo(thing, point, question.rules, view) > reachPixels; });
    return near;
}

/// Whether a hand that points at `best` could as well mean `other`.
bool isStackedWith(const Thing& best, const Thing& other, QPointF point, const Rulebook& rules,
                   const Viewport& view) {
    if (!isOffGrid(best, rules) && !isOffGrid(other, rules))
        return other.area().overlaps({best.area().fit({view.cellCentredOn(point, {}), {}}), {}});
    // Off the grid things overlap by a sliver all the time, and that is no reason to ask.
    return pixelsTo(other, point, rules, view) <= pixelsTo(best, point, rules, view) &&
           overlap(best, other, rules);
}

} // namespace

std::vector<Thing> thingsConcerned(const Question& question) {
    const std::vector<Trace>& traces = question.sketch.traces();
    std::vector<Thing> things;
    const auto include = [&](const Thing& thing) {
        const Trace* trace = findIf(traces, [&](const Trace& one) { return one.before.id == thing.id; });
        if (trace && !trace->deleted)
            addOnce(things, trace->after);
        else if (const std::optional<Object> object =
                     trace ? std::nullopt : question.sketch.shown().find(thing))
            addOnce(things, static_cast<const Thing&>(*object));
    };
    std::ranges::for_each(question.about.event.cast(), include);
    for (const Trace& trace : traces)
        include(trace.before);
    return things;
}

Thing thingShown(const Question& question, ObjectId id) {
    const Trace* trace =
        findIf(question.sketch.traces(), [&](const Trace& one) { return one.before.id == id; });
    return trace ? trace->after : question.sketch.shown().find(id).value_or(Object{}).thing();
}

std::vector<Thing> thingsAt(QPointF point, const Question& question, const Viewport& view, Deleted deleted) {
    const std::vector<Thing> concerned = thingsConcerned(question);
    const auto rankOf = [&](const Thing& thing) {
        const auto place = std::ranges::find(concerned, thing.id, &Thing::id);
        const double handicap = handicapOf(thing, place != concerned.end(), question.rules, view);
        // Of two under the pointer the smaller comes first, since the larger can be caught elsewhere.
        return std::tuple(pixelsTo(thing, point, question.rules, view) + handicap,
                          thing.size.width * thing.size.height, place - concerned.begin());
    };
    std::vector<Thing> things = thingsNear(point, question, view, deleted);
    std::ranges::stable_sort(things, {}, rankOf);
    if (things.empty())
        return things;

    const Thing best = things.front();
    std::erase_if(things, [&](const Thing& thing) {
        return thing != best && !isStackedWith(best, thing, point, question.rules, view);
    });
    // Otherwise, on a board with a floor, every click would ask which is meant.
    const auto isGround = [&](const Thing& thing) { return question.rules.kind(thing.kind).isGround(); };
    if (!allOf(things, isGround))
        std::erase_if(things,
                      [&](const Thing& thing) { return isGround(thing) && !contains(concerned, thing); });
    return things;
}

double distanceBetween(QPointF point, const QRectF& rect) {
    return std::hypot(std::max({rect.left() - point.x(), point.x() - rect.right(), 0.0}),
                      std::max({rect.top() - point.y(), point.y() - rect.bottom(), 0.0}));
}

} // namespace understudy
