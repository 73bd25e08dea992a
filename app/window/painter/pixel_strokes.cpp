#include "app/window/painter/pixel_strokes.h"

#include <array>

namespace understudy {
namespace {

constexpr std::array pixelSides{QPoint(1, 0), QPoint(-1, 0), QPoint(0, 1), QPoint(0, -1)};

QList<QPoint> pixelsOfLine(QPoint from, QPoint to) {
    const QPoint way = to - from;
    const int steps = std::max(std::abs(way.x()), std::abs(way.y()));
    QList<QPoint> points{from};
    for (int step = 1; step <= steps; ++step)
        points.append(from + (QPointF(way) * step / steps).toPoint());
    return points;
}

/// The pixels of the shape that have a side on something outside it.
template <typename Holds> QList<QPoint> pixelsOfOutline(QRect box, Holds holds) {
    QList<QPoint> points;
    for (int y = box.top(); y <= box.bottom(); ++y)
        for (int x = box.left(); x <= box.right(); ++x)
            if (const QPoint point(x, y); holds(point) && !std::ranges::all_of(pixelSides, [&](QPoint side) {
                                              return holds(point + side);
                                          }))
                points.append(point);
    return points;
}

QList<QPoint> pixelsOfCircle(QRect box) {
    const QRectF whole(box);
    return pixelsOfOutline(box, [&](QPoint point) {
        const QPointF out = point + QPointF(0.5, 0.5) - whole.center();
        return std::hypot(out.x() / whole.width(), out.y() / whole.height()) <= 0.5;
    });
}

/// Those of one colour that are joined to `start` by their sides.
QList<QPoint> pixelsOfPatch(const QImage& image, QPoint start) {
    const auto colourAt = [&](QPoint point) {
        return qAlpha(image.pixel(point)) == 0 ? 0 : image.pixel(point);
    };
    QImage seen(image.size(), QImage::Format_Grayscale8);
    seen.fill(0);
    QList<QPoint> points;
    const auto visit = [&](QPoint point) {
        if (image.valid(point) && colourAt(point) == colourAt(start) &&
            std::exchange(seen.scanLine(point.y())[point.x()], 1) == 0)
            points.append(point);
    };
    visit(start);
    // The list grows while it is walked.
    for (qsizetype next = 0; next < points.size();) {
        const QPoint point = points.at(next++);
        for (const QPoint side : pixelSides)
            visit(point + side);
    }
    return points;
}

} // namespace

PixelStroke::PixelStroke(const QImage& image, PixelPen pen, QPoint start)
    : before_(image), image_(image), pen_(pen), start_(start), last_(start) {
    if (pen_.tool == PixelTool::Eraser)
        pen_.colour = 0;
    if (pen_.tool != PixelTool::Fill) {
        plot({start});
        return;
    }
    // The two sides may differ, so each is filled up to its own edges.
    for (const QPoint seed : withMirrored(start))
        for (const QPoint point : pixelsOfPatch(before_, seed))
            image_.setPixel(point, pen_.colour);
}

void PixelStroke::moveTo(QPoint point) {
    if (pen_.tool == PixelTool::Pencil || pen_.tool == PixelTool::Eraser) {
        plot(pixelsOfLine(std::exchange(last_, point), point));
    } else if (pen_.tool != PixelTool::Fill) {
        image_ = before_;
        const QRect box = QRect::span(start_, point);
        if (pen_.tool == PixelTool::Line)
            plot(pixelsOfLine(start_, point));
        else if (pen_.tool == PixelTool::Box)
            plot(pixelsOfOutline(box, [&](QPoint inner) { return box.contains(inner); }));
        else
            plot(pixelsOfCircle(box));
    }
}

QList<QPoint> PixelStroke::withMirrored(QPoint point) const {
    const int x = pen_.mirrors.testFlag(Qt::Horizontal) ? image_.width() - 1 - point.x() : point.x();
    const int y = pen_.mirrors.testFlag(Qt::Vertical) ? image_.height() - 1 - point.y() : point.y();
    return {point, {x, point.y()}, {point.x(), y}, {x, y}};
}

void PixelStroke::plot(const QList<QPoint>& points) {
    for (const QPoint point : points)
        for (const QPoint copy : withMirrored(point))
            if (image_.valid(copy))
                image_.setPixel(copy, pen_.colour);
}

} // namespace understudy
