#include "app/window/editor/board_camera.h"

#include <cmath>

namespace understudy {
namespace {

/// Leaves the buttons at the edges clear of the board.
constexpr double cameraMargin = 36;
constexpr double largestFittedCell = 64;
constexpr double largestZoomedCell = 128;
constexpr double smallestZoomedCell = 8;
constexpr double largestThingPixels = 4096;
constexpr double zoomFactor = 1.3;

double wholePixels(double pixels) { return pixels >= 1 ? std::floor(pixels) : pixels; }

double zoomedOnce(double pixels, bool in) {
    if (!in)
        return wholePixels(pixels / zoomFactor);
    return pixels < 1 ? std::min(1.0, pixels * zoomFactor) : std::ceil(pixels * zoomFactor);
}

/// Where something of this length begins: in the middle of the room or, if it is longer, filling it.
double placedInRoom(double start, double length, double roomStart, double roomLength) {
    const double spare = roomLength - length;
    return spare >= 0 ? roomStart + (spare / 2) : std::clamp(start, roomStart + spare, roomStart);
}

} // namespace

void BoardCamera::setSetting(const Setting& setting) {
    setting_ = setting;
    pixels_ = fits_ ? fittingPixels() : std::min(pixels_, largestPixels());
    keepInView();
}

void BoardCamera::fit() {
    fits_ = true;
    setSetting(setting_);
}

void BoardCamera::zoom(int steps, QPointF fixed) {
    const QPointF spot = (fixed - corner_) / cell();
    for (int step = 0; step < std::abs(steps); ++step)
        pixels_ = zoomedOnce(pixels_, steps > 0);
    const double smallest = std::min(fittingPixels(), wholePixels(smallestZoomedCell * setting_.pixelRatio));
    pixels_ = std::clamp(pixels_, smallest, largestPixels());
    fits_ = pixels_ == fittingPixels();
    corner_ = fixed - (spot * cell());
    keepInView();
}

void BoardCamera::pan(QPointF by) {
    corner_ += by;
    keepInView();
}

void BoardCamera::reveal(Cell cell) {
    const QRectF rect = rectOf({cell, {}});
    const QRectF within = room();
    pan({std::max(0.0, within.left() - rect.left()) + std::min(0.0, within.right() - rect.right()),
         std::max(0.0, within.top() - rect.top()) + std::min(0.0, within.bottom() - rect.bottom())});
}

QRectF BoardCamera::rectOf(Area area) const {
    return {corner_ + (QPointF(area.at.x, area.at.y) * cell()),
            QSizeF(area.size.width, area.size.height) * cell()};
}

Cell BoardCamera::cellAt(QPointF point) const {
    const QPointF spot = (point - corner_) / cell();
    return {static_cast<int>(std::floor(spot.x())), static_cast<int>(std::floor(spot.y()))};
}

Area BoardCamera::visible() const {
    return Area::between(cellAt({}), cellAt(QRectF({}, setting_.widget).bottomRight()))
        .sharedWith({{}, setting_.board});
}

QSize BoardCamera::panRange() const {
    return (rectOf({{}, setting_.board}).size() - room().size()).toSize().expandedTo({0, 0});
}

QPoint BoardCamera::panned() const { return (room().topLeft() - corner_).toPoint(); }

QRectF BoardCamera::room() const {
    const QSizeF margins(2 * cameraMargin, 2 * cameraMargin);
    return {{cameraMargin, cameraMargin}, (setting_.widget - margins).expandedTo(margins)};
}

double BoardCamera::largestPixels() const {
    return std::floor(
        std::min(largestZoomedCell * setting_.pixelRatio, largestThingPixels / setting_.largestThing));
}

double BoardCamera::fittingPixels() const {
    const double side = std::min(
        {room().width() / setting_.board.width, room().height() / setting_.board.height, largestFittedCell});
    return std::min(wholePixels(side * setting_.pixelRatio), largestPixels());
}

void BoardCamera::keepInView() {
    const QSizeF board = rectOf({{}, setting_.board}).size();
    const QRectF within = room();
    const QPointF exact(placedInRoom(corner_.x(), board.width(), within.left(), within.width()),
                        placedInRoom(corner_.y(), board.height(), within.top(), within.height()));
    corner_ = QPointF((exact * setting_.pixelRatio).toPoint()) / setting_.pixelRatio;
}

} // namespace understudy
