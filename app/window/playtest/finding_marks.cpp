#include "app/window/playtest/finding_marks.h"

#include "app/window/look/theme.h"

#include <QCoreApplication>

#include <cmath>

namespace understudy {
namespace {

/// Visits each cell in view with its count, and the highest on the map.
void forEachHotCell(const Viewport& view, const bots::HeatMap& map,
                    const std::function<void(const QRectF&, double, double)>& visit) {
    int most = 1;
    for (const auto& [cell, count] : map)
        most = std::max(most, count);
    const Area seen = view.seenCells();
    for (const auto& [cell, count] : map)
        if (seen.contains({cell, {}}))
            visit(view.rectOf(Area{cell, {}}), count, most);
}

void paintVisits(Canvas& canvas, const bots::HeatMap& visits) {
    QPainter& painter = canvas.painter();
    painter.setRenderHint(QPainter::Antialiasing, false);
    forEachHotCell(canvas.view(), visits, [&](const QRectF& rect, double count, double most) {
        // On an even scale the cells round the start would outshine all the rest.
        const double heat = std::log1p(count) / std::log1p(most);
        painter.fillRect(rect, faded(hue::spotlight, static_cast<float>(0.1 + (0.42 * heat * heat))));
    });
    painter.setRenderHint(QPainter::Antialiasing);
}

void paintDeaths(Canvas& canvas, const bots::HeatMap& deaths) {
    QPainter& painter = canvas.painter();
    painter.setBrush(faded(hue::danger, 0.9F));
    // A chaser catches bots nearly everywhere, so only the worst places stand out.
    forEachHotCell(canvas.view(), deaths, [&](const QRectF& rect, double count, double most) {
        const double radius = std::max(1.5, rect.width() * (0.05 + (0.3 * count / most)));
        painter.setPen(3 * count >= most ? QPen(hue::chalk, 1.5) : QPen(Qt::NoPen));
        painter.drawEllipse(rect.center(), radius, radius);
    });
}

void paintOutOfReach(Canvas& canvas, const std::vector<Thing>& things) {
    const Area seen = canvas.view().seenCells();
    std::optional<Area> first;
    for (const Thing& thing : things) {
        if (!seen.overlaps(thing.area()))
            continue;
        canvas.frame(thing.area(), hue::covered, Qt::DashLine);
        first = first.value_or(thing.area());
    }
    if (first)
        canvas.tag(*first, QCoreApplication::translate("Findings", "No bot got here"), hue::covered);
}

} // namespace

void paintFindings(Canvas& canvas, const bots::Findings& findings, FindingLayers layers) {
    if (layers.visits)
        paintVisits(canvas, findings.visits);
    if (layers.deaths)
        paintDeaths(canvas, findings.deaths);
    if (layers.outOfReach)
        paintOutOfReach(canvas, findings.outOfReach);
}

} // namespace understudy
