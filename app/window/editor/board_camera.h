#pragma once

#include "core/model/geometry.h"

#include <QRectF>

namespace understudy {

/// Which part of a board the editor shows, and how large. A cell is a whole number of device pixels wherever
/// that is at least one. Until it is zoomed, it keeps the whole board in view.
class BoardCamera {
public:
    struct Setting {
        Size board;
        QSizeF widget;
        double pixelRatio = 1;
        /// In cells. It limits the zoom, since each thing is drawn as one picture.
        int largestThing = 1;
    };

    void setSetting(const Setting& setting);
    void fit();
    /// In for steps above 0, and out for those below. What is under `fixed` stays there.
    void zoom(int steps, QPointF fixed);
    /// Moves the board by this many of the widget's pixels, as far as it will go.
    void pan(QPointF by);
    /// Pans no further than it takes to show the cell.
    void reveal(Cell cell);

    /// The side of a cell, in the widget's pixels.
    double cell() const { return pixels_ / setting_.pixelRatio; }
    /// The side of a cell in pictures, in device pixels. At least 1.
    int cellPixels() const { return std::max(1, qRound(pixels_)); }
    QRectF rectOf(Area area) const;
    /// It may be off the board.
    Cell cellAt(QPointF point) const;
    /// The cells of the board that can be seen.
    Area visible() const;

    /// How far the board can be panned each way, and how far it has been, in the widget's pixels.
    QSize panRange() const;
    QPoint panned() const;

private:
    QRectF room() const;
    double largestPixels() const;
    double fittingPixels() const;
    void keepInView();

    Setting setting_;
    bool fits_ = true;
    /// Device pixels to a cell.
    double pixels_ = 1;
    /// The board's top-left corner in the widget.
    QPointF corner_;
};

} // namespace understudy
