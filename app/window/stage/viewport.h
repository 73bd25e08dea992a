#pragma once

#include "core/model/geometry.h"

#include <QRectF>

namespace understudy {

/// Where a board lies in a widget: the one place that converts between cells and pixels.
class Viewport {
public:
    /// Whether room is kept for the counters.
    enum class Framing : std::uint8_t { BoardOnly, WithTallies };

    Viewport() = default;
    /// Fits the whole board, at a whole number of device pixels to a cell wherever that is at least one.
    Viewport(Size board, QSizeF widget, double pixelRatio, Framing framing);

    /// The side of a cell, in the widget's pixels.
    double cell() const { return cell_; }
    /// The side of a cell in pictures, in device pixels. At least 1.
    int cellPixels() const { return std::max(1, qRound(cell_ * pixelRatio_)); }
    double pixelRatio() const { return pixelRatio_; }

    const QRectF& board() const { return board_; }
    /// A band above the board or a column beside it, whichever leaves the board larger.
    const QRectF& tallies() const { return tallies_; }
    bool talliesAreBeside() const { return talliesBeside_; }

    QPointF pointOf(Spot spot) const { return board_.topLeft() + QPointF(spot.x, spot.y) * cell_; }
    Spot spotOf(QPointF point) const;
    QRectF rectOf(Spot at, Size size) const { return {pointOf(at), QSizeF(size.width, size.height) * cell_}; }
    QRectF rectOf(Area area) const { return rectOf(Spot::of(area.at), area.size); }
    /// The cell that the top-left corner of something has, when its middle is nearest to the point.
    Cell cellCentredOn(QPointF point, Size size) const;

private:
    double pixelRatio_ = 1;
    double cell_ = 1;
    QRectF board_;
    QRectF tallies_;
    bool talliesBeside_ = false;
};

} // namespace understudy
