#include "app/window/generate/loss_chart.h"

#include "app/window/look/theme.h"

#include <QPainter>

namespace understudy {

LossChart::LossChart() {
    setAccessibleName(tr("Losses"));
    setFixedHeight(130);
}

void LossChart::add(int rounds, levels::Losses losses) {
    if (!points_.empty() && rounds <= points_.back().first)
        points_.clear();
    points_.emplace_back(rounds, losses);
    setAccessibleDescription(tr("The drawer's is %L1, and the judge's %L2")
                                 .arg(losses.generator, 0, 'f', 2)
                                 .arg(losses.discriminator, 0, 'f', 2));
    update();
}

void LossChart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(hue::wings);
    painter.drawRoundedRect(rect(), 8, 8);
    if (points_.empty())
        return;
    const QRectF plot = QRectF(rect()).adjusted(12, 32, -12, -10);
    const double rounds = std::max(1, points_.back().first - points_.front().first);
    float highest = 1;
    for (const auto& [round, losses] : points_)
        highest = std::max({highest, losses.generator, losses.discriminator});
    const auto draw = [&](float levels::Losses::*loss, QColor colour, const QString& name,
                          Qt::Alignment side) {
        QPolygonF line;
        for (const auto& [round, losses] : points_)
            line << plot.bottomLeft() + QPointF((round - points_.front().first) / rounds * plot.width(),
                                                -(losses.*loss) / highest * plot.height());
        painter.setPen(QPen(colour, 2));
        painter.drawPolyline(line);
        painter.drawText(rect().adjusted(12, 6, -12, 0), static_cast<int>(side),
                         name.arg(points_.back().second.*loss, 0, 'f', 2));
    };
    draw(&levels::Losses::generator, hue::spotlight, tr("The drawer's mistakes (generator loss): %L1"),
         Qt::AlignLeft);
    draw(&levels::Losses::discriminator, hue::covered, tr("The judge's (discriminator loss): %L1"),
         Qt::AlignRight);
}

} // namespace understudy
