#include "app/window/tools/sweep.h"

#include "core/model/limits.h"
#include "core/model/lists.h"

#include <QLineF>
#include <QtMath>

namespace understudy {
namespace {

constexpr double sweepSlipPixels = 12;
/// How near to a cell's middle the pointer must come, in cells.
constexpr double sweepReach = 0.4;
constexpr int looksPerCell = 4;

} // namespace

void Sweep::begin(QPointF point, const Viewport& view) {
    start_ = point;
    last_ = view.spotOf(point);
    cells_ = {view.cellCentredOn(point, {})};
}

void Sweep::extend(QPointF point, const Viewport& view) {
    if (!isSweeping() && QLineF(start_, point).length() < sweepSlipPixels)
        return;
    // A quick hand crosses several cells between two events.
    const QLineF stretch(view.pointOf(std::exchange(last_, view.spotOf(point))), point);
    const int looks = qCeil(looksPerCell * stretch.length() / view.cell());
    for (int look = 1; look <= looks && cells_.size() < limits::gestures; ++look) {
        const QPointF at = stretch.pointAt(1.0 * look / looks);
        const Cell cell = view.cellCentredOn(at, {});
        const QPointF offset = (at - view.rectOf({cell, {}}).center()) / view.cell();
        if (std::max(std::abs(offset.x()), std::abs(offset.y())) < sweepReach)
            addOnce(cells_, cell);
    }
}

} // namespace understudy
