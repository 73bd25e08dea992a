#pragma once

#include "app/window/editor/board_tool.h"

namespace understudy {

/// Puts the brush's kind in every cell that is crossed. The other tools that draw differ in their cells.
class BoardBrush : public BoardTool {
public:
    using BoardTool::BoardTool;

    BoardTrial hover(Cell cell) const override;
    BoardTrial drag(const BoardStroke& stroke) const override;

protected:
    /// For things of this size.
    virtual std::vector<Cell> cellsOf(const BoardStroke& stroke, Size size) const;
};

class BoardLine : public BoardBrush {
public:
    using BoardBrush::BoardBrush;

    bool spans() const override { return true; }

protected:
    std::vector<Cell> cellsOf(const BoardStroke& stroke, Size size) const override;
};

class BoardBox : public BoardBrush {
public:
    using BoardBrush::BoardBrush;

    bool spans() const override { return true; }

protected:
    std::vector<Cell> cellsOf(const BoardStroke& stroke, Size size) const override;
};

/// Fills from the cell where the button went down.
class BoardFill : public BoardBrush {
public:
    using BoardBrush::BoardBrush;

    BoardTrial drag(const BoardStroke& stroke) const override;
    void finish(const BoardStroke& stroke) override;

protected:
    std::vector<Cell> cellsOf(const BoardStroke& stroke, Size size) const override;
};

} // namespace understudy
