#pragma once

#include "app/window/stage/sprite_cache.h"
#include "core/model/board.h"

class QPainter;

namespace understudy {

/// A picture of part of a board as it was drawn, with hidden things faint and facings marked. Only what has
/// changed since the last update is drawn again.
class BoardPicture {
public:
    /// Returns the cells of `area`, which must be on the board, at `cellPixels` to a cell.
    const QImage& update(const Shared<Board>& board, const std::vector<Kind>& kinds, Area area,
                         int cellPixels);

    /// Draws one thing as the last update would have. `rect` is in the painter's own units.
    void paintPiece(QPainter& painter, const QRectF& rect, Piece piece);

private:
    std::vector<Area> changedSince(const Board& before, std::span<const Kind> kinds) const;
    QRect rectOf(Area area) const;
    void paintSmallThings(Area area, std::span<const Kind> kinds);
    void paintLargeThings(Area area, std::span<const Kind> kinds);
    QImage tileOf(const Stack& stack, std::span<const Kind> kinds);

    SpriteCache sprites_;
    Shared<Board> board_;
    Area area_;
    QImage picture_;
    /// For each of the board's stacks, a cell with its floor and its small things. Null until it is wanted.
    std::vector<QImage> tiles_;
};

/// Puts things that are in reading order into the order that they are drawn in: ground first.
void sortLowestFirst(std::vector<Placement>& things, std::span<const Kind> kinds);

} // namespace understudy
