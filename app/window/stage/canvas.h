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
    void glow(Area area, QColor colour);
    void frame(Area area, QColor colour, Qt::PenStyle style = Qt::SolidLine);
    void cross(Area area);
    /// Through the middle of something of this size, as its top-left corner follows the path.
    void arrow(const std::vector<Spot>& path, Size size, QColor colour, Qt::PenStyle style = Qt::SolidLine);
    /// A few words just above the area.
    void tag(Area area, const QString& text, QColor colour);
    /// A notice at the top of the board, over a bar that is `fraction` full.
    void countdown(const QString& text, double fraction);
    /// A border round the whole stage, with a word in its corner.
    void border(const QString& text, QColor colour);

private:
    double lineWidth() const { return std::clamp(view_.cell() / 7, 2.5, 5.0); }
    /// The area's rectangle, widened until it can be seen.
    QRectF visibleRect(Area area) const;
    void plate(const QRectF& rect, const QString& text, QColor colour);

    QPainter& painter_;
    const Viewport& view_;
    SpriteCache& sprites_;
};

} // namespace understudy
