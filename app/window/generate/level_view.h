#pragma once

#include "core/model/board.h"

#include <QWidget>

namespace understudy {

/// A level as it was drawn, as large as fits.
class LevelView : public QWidget {
    Q_OBJECT

public:
    void setLevel(const Shared<Board>& board, const std::vector<Kind>& kinds);
    const Shared<Board>& board() const { return board_; }

    /// There must be a level.
    QRectF rectOf(Area area) const;
    /// The nearest on the board.
    Cell cellAt(QPointF point) const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Shared<Board> board_;
    std::vector<Kind> kinds_;
    /// Of the size that it was last painted at.
    QImage picture_;
};

} // namespace understudy
