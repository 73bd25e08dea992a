#include "app/window/stage/canvas.h"

#include "app/window/look/theme.h"
#include "core/model/fixed.h"

namespace understudy {
namespace {

constexpr double smallestMark = 12;
constexpr double smallestRuledCell = 10;

QPen roundPen(QColor colour, double width, Qt::PenStyle style = Qt::SolidLine) {
    return {colour, width, style, Qt::RoundCap, Qt::RoundJoin};
}

/// Points along the last stretch of the line that is long enough to have a direction.
QPolygonF arrowHead(const QPolygonF& line, double length) {
    const auto far = std::find_if(line.rbegin(), line.rend(), [&](QPointF point) {
        return QLineF(point, line.last()).length() >= length;
    });
    const double back = QLineF(line.last(), far == line.rend() ? line.first() : *far).angle();
    const auto barb = [&](double turn) { return line.last() + QLineF::fromPolar(length, back + turn).p2(); };
    return QPolygonF({barb(-35), line.last(), barb(35)});
}

QFont boldFont(QFont font, int pixels) {
    font.setPixelSize(pixels);
    font.setBold(true);
    return font;
}

} // namespace

Canvas::Outline::Outline(const QRectF& exact, double degrees, bool isRound)
    : rect({}, exact.size().expandedTo({smallestMark, smallestMark})), slant(degrees), round(isRound) {
    rect.moveCenter(exact.center());
}

QRectF Canvas::rectOf(const Thing& thing) const {
    const QRectF cells = view_.rectOf(spotOf(thing.position), thing.size);
    if (!thing.isPiece())
        return trimmed(cells, sprites_.kind(thing.kind));
    QRectF rect(0, 0, view_.cell() * thing.span / milliCellsPerCell, inkPen({}, view_.cell()).widthF());
    rect.moveCenter(cells.center());
    return rect;
}

Canvas::Outline Canvas::outlineOf(const Thing& thing) const {
    const Kind& kind = sprites_.kind(thing.kind);
    return Outline(rectOf(thing), spriteOf(thing, kind).slant,
                   thing.isPiece() || (kind.motion != Motion::Grid && kind.shape == Shape::Round));
}

void Canvas::trace(const Outline& outline, double out, double corner) {
    const QRectF rect = outline.rect.adjusted(-out, -out, out, out);
    const double radius = outline.round ? std::min(rect.width(), rect.height()) / 2 : corner;
    painter_.save();
    painter_.setBrush(Qt::NoBrush);
    painter_.translate(rect.center());
    painter_.rotate(outline.slant);
    painter_.drawRoundedRect(rect.translated(-rect.center()), radius, radius);
    painter_.restore();
}

void Canvas::dim() { painter_.fillRect(view_.seen(), faded(hue::floor, 0.3F)); }

void Canvas::ruleCells() {
    if (view_.cell() < smallestRuledCell)
        return;
    const QRectF& seen = view_.seen();
    const Area cells = view_.seenCells();
    const QColor rule = faded(hue::chalk, 0.05F);
    for (int column = cells.at.x + 1; column < cells.right(); ++column)
        painter_.fillRect(QRectF(view_.pointOf(Spot::of({column, 0})).x(), seen.top(), 1, seen.height()),
                          rule);
    for (int row = cells.at.y + 1; row < cells.bottom(); ++row)
        painter_.fillRect(QRectF(seen.left(), view_.pointOf(Spot::of({0, row})).y(), seen.width(), 1), rule);
}

void Canvas::picture(const Thing& thing, Spot at, double opacity) {
    painter_.setOpacity(opacity);
    sprites_.paint(painter_, spriteOf(thing, sprites_.kind(thing.kind)), view_.rectOf(at, thing.size));
    painter_.setOpacity(1);
}

void Canvas::glow(const Outline& outline, QColor colour) {
    for (int ring = 0; ring < 5; ++ring) {
        const double out = ring * 2.0;
        painter_.setPen(QPen(ring == 0 ? colour : faded(colour, 0.42F / static_cast<float>(ring)), 2));
        trace(outline, 2 + out, 6 + out);
    }
}

void Canvas::frame(const Outline& outline, QColor colour, Qt::PenStyle style) {
    painter_.setPen(roundPen(colour, 2, style));
    trace(outline, 1, 4);
}

void Canvas::line(const std::vector<Spot>& spots, QColor colour) {
    QPolygonF points;
    for (const Spot spot : spots)
        points.append(view_.pointOf(spot));
    painter_.setPen(inkPen(colour, view_.cell()));
    if (points.size() == 1)
        painter_.drawPoint(points.first());
    else
        painter_.drawPolyline(points);
}

void Canvas::cross(const Outline& outline) {
    const QRectF& whole = outline.rect;
    const double side = std::min(whole.width(), whole.height()) * 0.7;
    QRectF rect(0, 0, side, side);
    rect.moveCenter(whole.center());
    painter_.setPen(roundPen(hue::danger, lineWidth()));
    painter_.drawLine(rect.topLeft(), rect.bottomRight());
    painter_.drawLine(rect.topRight(), rect.bottomLeft());
}

void Canvas::arrow(const std::vector<Spot>& path, Size size, QColor colour, Qt::PenStyle style) {
    QPolygonF line;
    for (const Spot spot : path)
        line.append(view_.rectOf(spot, size).center());
    if (line.size() < 2 || line.boundingRect().isNull())
        return;
    const QPolygonF head = arrowHead(line, lineWidth() * 3.2);
    const auto stroke = [&](QColor ink, double width, Qt::PenStyle dashes) {
        painter_.setPen(roundPen(ink, width, dashes));
        painter_.drawPolyline(line);
        painter_.setPen(roundPen(ink, width));
        painter_.drawPolyline(head);
    };
    stroke(faded(hue::wings, 0.6F), lineWidth() + 3, Qt::SolidLine);
    stroke(colour, lineWidth(), style);
}

void Canvas::pointer(Spot spot, QColor colour) {
    const QPolygonF shape({{0, 0}, {0, 18}, {5, 14}, {13, 13}});
    painter_.setPen(QPen(hue::wings, 1.5));
    painter_.setBrush(colour);
    painter_.drawPolygon(shape.translated(view_.pointOf(spot)));
}

void Canvas::tagAt(Spot spot, const QString& text, QColor colour) {
    tag(Outline({view_.pointOf(spot), QSizeF(0, 0)}), text, colour);
}

void Canvas::tag(const Outline& outline, const QString& text, QColor colour) {
    painter_.setFont(boldFont(painter_.font(), 12));
    const QString shown = painter_.fontMetrics().elidedText(text, Qt::ElideRight, 260);
    const QRectF& target = outline.rect;
    QRectF rect(0, 0, painter_.fontMetrics().horizontalAdvance(shown) + 14, 20);
    rect.moveCenter({target.center().x(), target.top() - 16});
    const QRectF& room = view_.uncut();
    if (!view_.showsAll() && !room.intersects(target))
        return;
    if (rect.top() < room.top())
        rect.moveTop(target.bottom() + 6);
    rect.moveLeft(std::max(room.left() + 2, std::min(rect.left(), room.right() - rect.width() - 2)));
    plate(rect, shown, colour);
}

void Canvas::countdown(const QString& text, double fraction) {
    painter_.setFont(boldFont(painter_.font(), 17));
    QRectF rect(0, 0, painter_.fontMetrics().horizontalAdvance(text) + 48, 34);
    rect.moveCenter({view_.seen().center().x(), view_.uncut().top() + 26});
    plate(rect, text, hue::spotlight);
    const QPointF start = rect.bottomLeft() + QPointF(12, -5);
    painter_.setPen(roundPen(hue::floor, 3));
    painter_.drawLine(start, start + QPointF((rect.width() - 24) * fraction, 0));
}

void Canvas::border(const QString& text, QColor colour) {
    const QRectF whole = QRectF(painter_.window()).adjusted(2, 2, -2, -2);
    painter_.save();
    painter_.setClipping(false);
    painter_.setBrush(Qt::NoBrush);
    painter_.setPen(QPen(colour, 4));
    painter_.drawRoundedRect(whole, 10, 10);
    painter_.setFont(boldFont(painter_.font(), 14));
    QRectF rect(0, 0, painter_.fontMetrics().horizontalAdvance(text) + 24, 26);
    rect.moveBottomLeft(whole.bottomLeft());
    plate(rect, text, colour);
    painter_.restore();
}

void Canvas::plate(const QRectF& rect, const QString& text, QColor colour) {
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(colour);
    painter_.drawRoundedRect(rect, 9, 9);
    painter_.setPen(hue::floor);
    painter_.drawText(rect, Qt::AlignCenter | Qt::TextSingleLine, text);
}

} // namespace understudy
