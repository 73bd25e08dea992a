#include "app/window/play/cast_row.h"

#include "app/window/look/pictures.h"
#include "app/window/look/theme.h"
#include "app/window/look/words.h"

#include <QPainter>

namespace understudy {
namespace {

constexpr double castTiltDegrees = 5;

void paintHalo(QPainter& painter, double radius, QColor colour) {
    QRadialGradient light({}, radius);
    light.setColorAt(0, faded(colour, 0.38F));
    light.setColorAt(1, faded(colour, 0));
    painter.setPen(Qt::NoPen);
    painter.setBrush(light);
    painter.drawEllipse(QPointF(), radius, radius);
}

} // namespace

CastRow::CastRow(const Game& game, const std::vector<KindId>& cast) {
    QStringList names;
    cast_.reserve(cast.size());
    for (const KindId id : cast) {
        cast_.emplace_back(id, game.kind(id));
        names.append(textOf(game.kind(id).name));
    }
    setAccessibleName(tr("Pictures of %1").arg(names.join(tr(", "))));
}

void CastRow::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const auto count = static_cast<double>(cast_.size());
    const double room = std::min<double>(height() * 0.78, width() / (count + 1));
    double place = -(count - 1) / 2;
    for (const auto& [id, kind] : cast_) {
        const double side = room * (0.88 - (0.1 * std::abs(place)));
        painter.resetTransform();
        painter.translate((width() / 2.0) + (place * room),
                          (height() / 2.0) + (place * place * room * 0.022));
        painter.rotate(place * castTiltDegrees);
        paintHalo(painter, side * 0.72, std::abs(place) < 1 ? hue::spotlight : hue::past);
        QRectF rect({}, QSizeF(kind.size.width, kind.size.height).scaled(side, side, Qt::KeepAspectRatio));
        rect.moveCenter({});
        paintKind(painter, rect, id, kind);
        ++place;
    }
}

} // namespace understudy
