#pragma once

#include "app/window/editor/drawing_desk.h"

namespace understudy {

/// The cells that the pointer has crossed since the button went down, with no gaps. Some may be off the
/// board.
struct BoardStroke {
    std::vector<Cell> cells;

    Cell from() const { return cells.front(); }
    Cell to() const { return cells.back(); }
    bool isClick() const { return cells.size() == 1; }
};

/// What a tool shows before anything is done.
struct BoardTrial {
    /// The board is shown as this would leave it.
    std::optional<Edit> edit;
    /// In place of the frame round the selected things.
    std::optional<Area> frame;
    /// Drawn faintly.
    std::optional<Placement> ghost;
};

/// One way to edit a board. A tool keeps no state, so a stroke can be dropped at any moment.
class BoardTool {
public:
    explicit BoardTool(DrawingDesk& desk) : desk_(desk) {}
    virtual ~BoardTool() = default;
    Q_DISABLE_COPY_MOVE(BoardTool)

    /// With the button up, over a cell of the board.
    virtual BoardTrial hover(Cell /*cell*/) const { return {}; }
    virtual BoardTrial drag(const BoardStroke& /*stroke*/) const { return {}; }
    /// Unless a tool knows better, it makes the edit that `drag` showed.
    virtual void finish(const BoardStroke& stroke) {
        if (const std::optional<Edit> edit = drag(stroke).edit)
            desk_.document().send(*edit);
    }

    /// Whether a stroke needs two ends, so that by keyboard it takes a press of Space for each.
    virtual bool spans() const { return false; }
    /// Whether a click on things is for just one of them, and goes to `take` in place of `finish`.
    virtual bool takesOne() const { return false; }
    virtual void take(Placement /*thing*/) {}

protected:
    DrawingDesk& desk() const { return desk_; }

private:
    DrawingDesk& desk_;
};

} // namespace understudy
