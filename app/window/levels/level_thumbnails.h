#pragma once

#include "app/window/editor/board_picture.h"

#include <QCache>
#include <QPixmap>

namespace understudy {

/// Small pictures of boards. Each is drawn when it is first wanted, and the latest are kept.
class LevelThumbnails {
public:
    /// `size` is in device pixels.
    QPixmap of(const Shared<Board>& board, const std::vector<Kind>& kinds, QSize size);

private:
    struct Kept {
        /// While it is held, no other board can have its address.
        Shared<Board> board;
        QPixmap picture;
    };

    static constexpr int mostKept = 32;

    QPixmap draw(const Shared<Board>& board);

    std::vector<Kind> kinds_;
    QSize size_;
    BoardPicture picture_;
    QCache<const Board*, Kept> kept_{mostKept};
};

} // namespace understudy
