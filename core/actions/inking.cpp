// The verb that turns what the player has drawn into things.
#include "core/actions/perform.h"
#include "core/engine/shapes.h"

namespace understudy {
namespace {

constexpr Fixed shortestPiece = fixedOne / 5;

/// A line drawn through a body would trap it, or fling it.
bool crossesBody(Point from, Point to, const Scene& scene) {
    const Hull hull{scaled(from + to, fixedOne / 2), {lengthOf(to - from) / 2, 0}, 0, unitOf(to - from)};
    bool crosses = false;
    forEachOverlapping(hull, scene,
                       [&](const Thing& thing) { crosses = crosses || isBody(thing, scene.rules()); });
    return crosses;
}

/// Returns the ink that is left.
Fixed layLeg(const Deed& deed, Point from, Point leg, Fixed ink) {
    const KindId kind = deed.value<KindId>(0);
    const int pieces = (lengthOf(leg) + fixedOne - 1) / fixedOne;
    const auto cornerAt = [&](int piece) {
        return from + Point{static_cast<Fixed>(std::int64_t{leg.x} * piece / pieces),
                            static_cast<Fixed>(std::int64_t{leg.y} * piece / pieces)};
    };
    for (int piece = 0; piece < pieces && ink >= shortestPiece; ++piece) {
        const Point start = cornerAt(piece);
        const Point end = start + cappedAt(cornerAt(piece + 1) - start, ink);
        deed.scene.spend(1);
        if (lengthOf(end - start) < shortestPiece ||
            (deed.scene.rules().kind(kind).solid && crossesBody(start, end, deed.scene)))
            continue;
        const Thing laid = deed.scene.lay(kind, start, end);
        if (laid.exists())
            deed.performance.added.back().push_back(laid);
        ink -= fixedOfThousandths(laid.span);
    }
    return ink;
}

void doLay(const Deed& deed) {
    if (!deed.event.line)
        return;
    const Line corners = cornersOf(*deed.event.line);
    Fixed ink = fixedOf(deed.value<int>(1)) - inkUsed(deed.value<KindId>(0), deed.scene.world());
    for (std::size_t corner = 1; corner < corners.size() && !deed.scene.isOverBudget(); ++corner)
        ink = layLeg(deed, corners[corner - 1], corners[corner] - corners[corner - 1], ink);
}

} // namespace

const Verb verbs::lay{.name = "lay",
                      .aspect = Aspect::Arrival,
                      .rank = 1,
                      .needs = Verb::Needs::Game,
                      .declared = {{{"kind", ParameterType::Kind}, {"ink", ParameterType::Ink}}},
                      .sentence = "the line turns into {1}, with ink for {2} in all",
                      .effect = doLay};

} // namespace understudy
