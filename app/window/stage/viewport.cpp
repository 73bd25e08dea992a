#include "app/window/stage/viewport.h"

#include <cmath>

namespace understudy {
namespace {

constexpr double boardMargin = 4;
constexpr double tallyBand = 34;
constexpr double tallyColumn = 96;
constexpr double largestCell = 96;

double cellThatFits(Size board, const QRectF& room) {
    return std::min({room.width() / board.width, room.height() / board.height, largestCell});
}

} // namespace

Viewport::Viewport(Size board, QSizeF widget, double pixelRatio, Framing framing) : pixelRatio_(pixelRatio) {
    QRectF room = QRectF({}, widget).adjusted(boardMargin, boardMargin, -boardMargin, -boardMargin);
    if (framing == Framing::WithTallies) {
        const QRectF below = room.adjusted(0, tallyBand, 0, 0);
        const QRectF between = room.adjusted(tallyColumn, 0, -tallyColumn, 0);
        talliesBeside_ = cellThatFits(board, between) > cellThatFits(board, below);
        room = talliesBeside_ ? between : below;
    }

    const double pixels = std::max(cellThatFits(board, room) * pixelRatio, 0.01);
    cell_ = (pixels >= 1 ? std::floor(pixels) : pixels) / pixelRatio;
    board_.setSize(QSizeF(board.width, board.height) * cell_);
    board_.moveCenter(room.center());
    board_.moveTopLeft(QPointF((board_.topLeft() * pixelRatio).toPoint()) / pixelRatio);

    tallies_ = talliesBeside_
                   ? QRectF(board_.left() - tallyColumn, board_.top(), tallyColumn, board_.height())
                   : QRectF(room.left(), board_.top() - tallyBand, room.width(), tallyBand);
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
