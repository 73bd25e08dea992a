#pragma once

#include "core/player/camera.h"

#include <QRectF>

namespace understudy {

/// How closely a board is looked at, and where.
struct Lens {
    static constexpr double usualLargestCell = 96;

    /// The cells that are to fill the view. With none, the whole board.
    std::optional<Size> span;
    /// The side of a cell, if the maker has zoomed. The board then takes all the room that there is.
    std::optional<double> cell;
    /// What is in the middle, as far as the board's edges allow.
    Spot middle;
    double largestCell = usualLargestCell;
};

/// Where a board lies in a widget: the one place that converts between cells and pixels.
class Viewport {
public:
    /// Whether room is kept for the counters.
    enum class Framing : std::uint8_t { BoardOnly, WithTallies };

    Viewport() = default;
    /// A cell is a whole number of device pixels wherever that is at least one, and never smaller than it
    /// takes to show the whole board.
    Viewport(Size board, QSizeF widget, double pixelRatio, Framing framing, const Lens& lens = {});

    /// The side of a cell, in the widget's pixels.
    double cell() const { return cell_; }
    /// The side of a cell in pictures, in device pixels. At least 1.
    int cellPixels() const { return std::max(1, qRound(cell_ * pixelRatio_)); }
    double pixelRatio() const { return pixelRatio_; }

    /// The whole board, which may reach far beyond the widget.
    const QRectF& board() const { return board_; }
    /// From where the board is, on a device pixel, to where the lens would have it.
    QPointF slip() const { return slip_; }
    /// The part of the board that is seen.
    const QRectF& seen() const { return seen_; }
    /// The cells that are seen, wholly or partly.
    Area seenCells() const;
    bool showsAll() const { return seen_.size() == board_.size(); }
    /// The most that a zoomed board may take up.
    const QRectF& room() const { return room_; }
    /// The widget, but for what lies beyond a side where the board is cut off.
    const QRectF& uncut() const { return uncut_; }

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
    void place(Size board, QSizeF most, Spot middle);
    QPointF onDevicePixel(QPointF point) const {
        return QPointF((point * pixelRatio_).toPoint()) / pixelRatio_;
    }

    double pixelRatio_ = 1;
    double cell_ = 1;
    QRectF room_;
    QRectF board_;
    QPointF slip_;
    QRectF seen_;
    QRectF uncut_;
    QRectF tallies_;
    bool talliesBeside_ = false;
};

/// The largest side of a cell at which so many of them fit.
double cellThatFits(Size cells, const QRectF& room);

} // namespace understudy
