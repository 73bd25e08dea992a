#include "app/window/stage/viewport.h"

#include <QtMath>

namespace understudy {
namespace {

constexpr double boardMargin = 4;
constexpr double tallyBand = 34;
constexpr double tallyColumn = 96;
/// Less than any device pixel, and more than any error of rounding.
constexpr double hair = 0.01;

QSizeF sizeInPixels(Size cells, double cell) { return QSizeF(cells.width, cells.height) * cell; }

QRectF uncutPart(QRectF widget, const QRectF& board, const QRectF& seen) {
    if (board.left() < seen.left() - hair)
        widget.setLeft(seen.left());
    if (board.top() < seen.top() - hair)
        widget.setTop(seen.top());
    if (board.right() > seen.right() + hair)
        widget.setRight(seen.right());
    if (board.bottom() > seen.bottom() + hair)
        widget.setBottom(seen.bottom());
    return widget;
}

} // namespace

double cellThatFits(Size cells, const QRectF& room) {
    return std::min(room.width() / cells.width, room.height() / cells.height);
}

Viewport::Viewport(Size board, QSizeF widget, double pixelRatio, Framing framing, const Lens& lens)
    : pixelRatio_(pixelRatio),
      room_(QRectF({}, widget).adjusted(boardMargin, boardMargin, -boardMargin, -boardMargin)) {
    const Size span = lens.span.value_or(board);
    const auto fitted = [&](const QRectF& room) {
        return std::min(cellThatFits(span, room), lens.largestCell);
    };
    if (framing == Framing::WithTallies) {
        const QRectF below = room_.adjusted(0, tallyBand, 0, 0);
        const QRectF between = room_.adjusted(tallyColumn, 0, -tallyColumn, 0);
        talliesBeside_ = fitted(between) > fitted(below);
        room_ = talliesBeside_ ? between : below;
    }

    const double wanted = std::max(lens.cell.value_or(fitted(room_)), cellThatFits(board, room_));
    const double pixels = std::max(std::min(wanted, lens.largestCell) * pixelRatio, hair);
    cell_ = (pixels >= 1 ? std::floor(pixels + 1e-9) : pixels) / pixelRatio;
    place(board, lens.cell ? room_.size() : sizeInPixels(span, cell_), lens.middle);
    uncut_ = uncutPart(QRectF({}, widget), board_, seen_);

    // The band leaves the corners free for buttons.
    const QRectF band(room_.left(), seen_.top() - tallyBand, room_.width(), tallyBand);
    tallies_ = talliesBeside_ ? QRectF(seen_.left() - tallyColumn, seen_.top(), tallyColumn, seen_.height())
                              : band.adjusted(tallyColumn, 0, -tallyColumn, 0);
}

void Viewport::place(Size board, QSizeF most, Spot middle) {
    board_.setSize(sizeInPixels(board, cell_));
    seen_.setSize(board_.size().boundedTo(most));
    seen_.moveCenter(room_.center());
    seen_.moveTopLeft(onDevicePixel(seen_.topLeft()));
    const QPointF centre(middleWithin(board.width, seen_.width() / cell_, middle.x),
                         middleWithin(board.height, seen_.height() / cell_, middle.y));
    const QPointF corner = seen_.center() - (centre * cell_);
    board_.moveTopLeft(onDevicePixel(corner));
    slip_ = corner - board_.topLeft();
}

Area Viewport::seenCells() const {
    const Spot first = spotOf(seen_.topLeft() + QPointF(hair, hair));
    const Spot last = spotOf(seen_.bottomRight() - QPointF(hair, hair));
    return Area::between({qFloor(first.x), qFloor(first.y)}, {qFloor(last.x), qFloor(last.y)});
}

Spot Viewport::spotOf(QPointF point) const {
    const QPointF cells = (point - board_.topLeft()) / cell_;
    return {cells.x(), cells.y()};
}

Cell Viewport::cellCentredOn(QPointF point, Size size) const {
    const Spot middle = spotOf(point);
    return {qRound(middle.x - (size.width / 2.0)), qRound(middle.y - (size.height / 2.0))};
}

} // namespace understudy
