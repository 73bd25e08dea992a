#pragma once

#include "app/window/stage/sprite_cache.h"
#include "app/window/stage/viewport.h"
#include "core/engine/object.h"

#include <QPainter>

namespace understudy {

/// The marks that can be drawn over a board. It lasts for one painting of the stage.
class Canvas {
public:
    Canvas(QPainter& painter, const Viewport& view, SpriteCache& sprites)
        : painter_(painter), view_(view), sprites_(sprites) {}

    const Viewport& view() const { return view_; }
    QPainter& painter() { return painter_; }

    /// Dims the board, so that what is drawn next stands out.
    void dim();
    void ruleCells();
    /// The thing's picture, as if it were at `at`.
    void picture(const Thing& thing, Spot at, double opacity = 1);
    // A mark on a thing follows its exact place, size and slant.
    void glow(Area area, QColor colour) { glow(outlineOf(area), colour); }
    void glow(const Thing& thing, QColor colour) { glow(outlineOf(thing), colour); }
    void frame(Area area, QColor colour, Qt::PenStyle style = Qt::SolidLine) {
        frame(outlineOf(area), colour, style);
    }
    void frame(const Thing& thing, QColor colour, Qt::PenStyle style = Qt::SolidLine) {
        frame(outlineOf(thing), colour, style);
    }
    void cross(Area area) { cross(outlineOf(area)); }
    void cross(const Thing& thing) { cross(outlineOf(thing)); }
    /// A line that the player has drawn. (0.5, 0.5) is the middle of the first cell.
    void line(const std::vector<Spot>& spots, QColor colour);
    /// Through the middle of something of this size, as its top-left corner follows the path.
    void arrow(const std::vector<Spot>& path, Size size, QColor colour, Qt::PenStyle style = Qt::SolidLine);
    /// A mouse pointer, with its tip at the spot.
    void pointer(Spot spot, QColor colour);
    /// A few words just above it.
    void tag(Area area, const QString& text, QColor colour) { tag(outlineOf(area), text, colour); }
    void tag(const Thing& thing, const QString& text, QColor colour) { tag(outlineOf(thing), text, colour); }
    void tagAt(Spot spot, const QString& text, QColor colour);
    /// A notice at the top of the board, over a bar that is `fraction` full.
    void countdown(const QString& text, double fraction);
    /// A border round the whole stage, with a word in its corner.
    void border(const QString& text, QColor colour);

    /// What the thing takes up, before it is turned to its slant.
    QRectF rectOf(const Thing& thing) const;

private:
    struct Outline {
        /// `exact` is widened until it can be seen.
        explicit Outline(const QRectF& exact, double degrees = 0, bool isRound = false);

        QRectF rect;
        double slant;
        bool round;
    };

    Outline outlineOf(Area area) const { return Outline(view_.rectOf(area)); }
    Outline outlineOf(const Thing& thing) const;
    void glow(const Outline& outline, QColor colour);
    void frame(const Outline& outline, QColor colour, Qt::PenStyle style);
    void cross(const Outline& outline);
    void tag(const Outline& outline, const QString& text, QColor colour);
    /// With the painter's pen, `out` pixels outside it.
    void trace(const Outline& outline, double out, double corner);
    double lineWidth() const { return std::clamp(view_.cell() / 7, 2.5, 5.0); }
    void plate(const QRectF& rect, const QString& text, QColor colour);

    QPainter& painter_;
    const Viewport& view_;
    SpriteCache& sprites_;
};

} // namespace understudy
