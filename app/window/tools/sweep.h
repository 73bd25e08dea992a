#pragma once

#include "app/window/stage/viewport.h"

namespace understudy {

/// The cells that the pointer passes through while its button is down. One whose corner it only clips does
/// not count, so a click that slips is still a click.
class Sweep {
public:
    void begin(QPointF point, const Viewport& view);
    void extend(QPointF point, const Viewport& view);

    QPointF start() const { return start_; }
    bool isSweeping() const { return cells_.size() > 1; }
    /// Each once, in order. Some may be off the board.
    const std::vector<Cell>& cells() const { return cells_; }

private:
    QPointF start_;
    /// In cells, since the view may scroll during a sweep.
    Spot last_;
    std::vector<Cell> cells_;
};

} // namespace understudy
