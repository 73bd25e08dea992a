#pragma once

#include "core/player/sprite.h"

#include <QPainter>
#include <array>

namespace understudy {

/// All that decides how things are drawn, apart from where they are.
struct SpriteStyle {
    std::vector<Kind> kinds;
    int cellPixels = 1;
    /// Hidden kinds are faint and not left out, and kinds that look alike are numbered.
    bool showHidden = false;
    std::vector<KindId> outlined;

    friend bool operator==(const SpriteStyle&, const SpriteStyle&) = default;
};

/// The part of a thing's whole cells that its kind takes up.
QRectF trimmed(const QRectF& cells, const Kind& kind);

/// How drawn lines are drawn, where a cell is so many pixels wide.
QPen inkPen(QColor colour, double cell);

/// Each kind's picture, drawn once for each frame and each way that it faces.
class SpriteCache {
public:
    /// Says whether the style was new, so that pictures drawn before now are out of date.
    bool restyle(SpriteStyle style);
    int cellPixels() const { return style_.cellPixels; }

    /// Turns the pictures that have frames to those of this tick, and says whether any changed.
    bool showTick(std::int64_t tick);
    bool isAnimated(KindId kind) const { return sheets_.at(numberOf(kind)).frames.size() > 1; }

    /// In device pixels. Valid until the style or the tick changes.
    const QImage& imageOf(KindId kind, Cell facing);
    const Kind& kind(KindId id) const { return style_.kinds.at(numberOf(id)); }
    /// The colour of a line of this kind: that of its picture, taken all in all.
    QColor inkOf(KindId id);
    /// Draws it at its slant about the middle of `rect`, which is its whole cells.
    void paint(QPainter& painter, const Sprite& sprite, const QRectF& rect);
    /// The same for a painter that counts device pixels. What is not turned is copied to whole ones, crisply.
    void paintSnapped(QPainter& painter, const Sprite& sprite, QPointF corner);

private:
    /// One kind's pictures.
    struct Sheet {
        /// By frame, then by pose.
        std::vector<std::array<QImage, 4>> frames;
        std::size_t shown = 0;
        QColor ink;
    };

    QImage draw(KindId id, Pose pose, std::size_t frame) const;
    void paintPiece(QPainter& painter, const Sprite& sprite, double cell);

    SpriteStyle style_;
    /// By kind.
    std::vector<Sheet> sheets_;
    std::vector<KindId> animated_;
    std::int64_t tick_ = 0;
};

} // namespace understudy
