#pragma once

#include "app/window/editor/board_tool.h"

// The tools that work on what is on the board already.
namespace understudy {

/// Takes the top thing from every cell that is crossed.
class BoardEraser : public BoardTool {
public:
    using BoardTool::BoardTool;

    BoardTrial drag(const BoardStroke& stroke) const override;
    bool takesOne() const override { return true; }
    void take(Placement thing) override;
};

/// Gives the brush a thing's kind and facing.
class BoardPicker : public BoardTool {
public:
    using BoardTool::BoardTool;

    void finish(const BoardStroke& stroke) override;
    bool takesOne() const override { return true; }
    void take(Placement thing) override;
};

/// A drag that begins on the selected things moves them, and any other selects. A click selects one thing.
class BoardSelect : public BoardTool {
public:
    using BoardTool::BoardTool;

    BoardTrial drag(const BoardStroke& stroke) const override;
    void finish(const BoardStroke& stroke) override;
    bool spans() const override { return true; }
    bool takesOne() const override { return true; }
    void take(Placement thing) override;

private:
    /// None unless the stroke moves the selected things. They stay on the board.
    std::optional<Marquee> movedBy(const BoardStroke& stroke) const;
};

/// What was copied follows the pointer, until a click sets it down.
class BoardPaste : public BoardTool {
public:
    using BoardTool::BoardTool;

    BoardTrial hover(Cell cell) const override;
    BoardTrial drag(const BoardStroke& stroke) const override { return hover(stroke.to()); }
    void finish(const BoardStroke& stroke) override;

private:
    Marquee copiedAt(Cell cell) const;
};

} // namespace understudy
