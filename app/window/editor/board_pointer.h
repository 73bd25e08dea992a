#pragma once

#include "app/window/editor/board_tool.h"

#include <memory>

namespace understudy {

/// The cell that the mouse or the keyboard points at, and the stroke that is under way. It works the desk's
/// tool, and says what the board should look like meanwhile.
class BoardPointer : public QObject {
    Q_OBJECT

public:
    explicit BoardPointer(DrawingDesk& desk);

    /// Always on the board.
    Cell cursor() const { return desk_.board().area().fit({cell_, {}}); }
    /// Whether there is a cursor to draw.
    bool isOnBoard() const { return present_ && cursor() == cell_; }
    const std::optional<BoardStroke>& stroke() const { return stroke_; }
    const BoardTool& tool() const { return toolOf(desk_.tool()); }
    const BoardTrial& trial() const { return trial_; }
    /// As the stroke would leave it.
    const Shared<Board>& shownBoard() const {
        return tried_ ? tried_ : desk_.game().levels.at(desk_.level());
    }

    /// The cell may be off the board.
    void moveTo(Cell cell);
    void leave();
    void press();
    void release();
    /// Drops the stroke, which then has changed nothing.
    void cancel();
    /// Uses any tool on just one thing.
    void take(BoardToolId tool, Placement thing) { toolOf(tool).take(thing); }

Q_SIGNALS:
    void changed();
    /// A click has landed on several things, given from the top down. One of them should go to `take`.
    void choiceNeeded(const std::vector<understudy::Placement>& things);

private:
    BoardTool& toolOf(BoardToolId tool) const { return *tools_.at(static_cast<std::size_t>(tool)); }
    std::vector<Placement> candidatesAt(Cell cell) const;
    void retry();

    DrawingDesk& desk_;
    /// By `BoardToolId`.
    std::array<std::unique_ptr<BoardTool>, 8> tools_;
    Cell cell_;
    bool present_ = false;
    std::optional<BoardStroke> stroke_;
    BoardToolId strokeTool_{};
    BoardTrial trial_;
    Shared<Board> tried_;
};

} // namespace understudy
