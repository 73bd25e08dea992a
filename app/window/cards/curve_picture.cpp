#include "app/window/cards/curve_picture.h"

#include "app/window/look/theme.h"
#include "app/window/stage/canvas.h"

#include <QtMath>

namespace understudy {
namespace {

QPolygonF polygonOf(const std::vector<Spot>& line) {
    QPolygonF polygon;
    for (const Spot spot : line)
        polygon.append({spot.x, spot.y});
    return polygon;
}

} // namespace

CurvePicture::CurvePicture(CardCurve curve, const Game& game) : curve_(std::move(curve)), kinds_(game.kinds) {
    setFixedHeight(84);
    setAttribute(Qt::WA_TransparentForMouseEvents);
}

void CurvePicture::paintEvent(QPaintEvent* /*event*/) {
    const Size thing = kinds_.at(numberOf(curve_.kind)).size;
    const QRectF extent = QPolygonF(polygonOf(curve_.clean) + polygonOf(curve_.drawn)).boundingRect();
    const Size cells{qCeil(extent.width()) + thing.width, qCeil(extent.height()) + thing.height};
    const QPointF start =
        QPointF(cells.width - thing.width, cells.height - thing.height) / 2 - extent.center();
    const auto placed = [&](std::vector<Spot> line) {
        for (Spot& spot : line)
            spot = {spot.x + start.x(), spot.y + start.y()};
        return line;
    };

    const Viewport view(cells, size(), devicePixelRatio(), Viewport::Framing::BoardOnly);
    sprites_.restyle({kinds_, view.cellPixels(), true});
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(hue::floor);
    painter.drawRoundedRect(rect(), 8, 8);

    QPolygonF hand;
    for (const Spot spot : placed(curve_.drawn))
        hand.append(view.rectOf(spot, thing).center());
    painter.setPen(QPen(faded(hue::ghost, 0.45F), 1));
    painter.drawPolyline(hand);
    Canvas canvas(painter, view, sprites_);
    canvas.picture({.kind = curve_.kind, .size = thing}, {start.x(), start.y()});
    canvas.arrow(placed(curve_.clean), thing, hue::ghost);
}

} // namespace understudy
