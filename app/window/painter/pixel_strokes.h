#pragma once

#include <QImage>

namespace understudy {

enum class PixelTool : std::uint8_t { Pencil, Eraser, Fill, Line, Box, Circle, Picker };

struct PixelPen {
    PixelTool tool = PixelTool::Pencil;
    QRgb colour = 0;
    /// Horizontal repeats a stroke on the left and right, and Vertical at the top and bottom.
    Qt::Orientations mirrors;
};

/// One use of a tool that paints, from the button's going down. Points off the image are passed over.
class PixelStroke {
public:
    PixelStroke(const QImage& image, PixelPen pen, QPoint start);

    void moveTo(QPoint point);
    /// With the stroke so far.
    const QImage& image() const { return image_; }

private:
    QList<QPoint> withMirrored(QPoint point) const;
    void plot(const QList<QPoint>& points);

    QImage before_;
    QImage image_;
    PixelPen pen_;
    QPoint start_;
    QPoint last_;
};

} // namespace understudy
