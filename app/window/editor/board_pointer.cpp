#include "app/window/editor/board_pointer.h"

#include "app/window/editor/brush_tools.h"
#include "app/window/editor/taking_tools.h"
#include "core/model/lists.h"

namespace understudy {

BoardPointer::BoardPointer(DrawingDesk& desk)
    : desk_(desk), tools_{std::make_unique<BoardBrush>(desk),  std::make_unique<BoardLine>(desk),
                          std::make_unique<BoardBox>(desk),    std::make_unique<BoardFill>(desk),
                          std::make_unique<BoardEraser>(desk), std::make_unique<BoardPicker>(desk),
                          std::make_unique<BoardSelect>(desk), std::make_unique<BoardPaste>(desk)} {
    connect(&desk, &DrawingDesk::boardChanged, this, [this] {
        cell_ = cursor();
        cancel();
    });
    connect(&desk, &DrawingDesk::changed, this, [this] {
        if (desk_.tool() != strokeTool_ || !desk_.isDrawing())
            stroke_.reset();
        retry();
    });
}

void BoardPointer::moveTo(Cell cell) {
    const bool wasPresent = std::exchange(present_, true);
    if (std::exchange(cell_, cell) == cell && wasPresent)
        return;
    if (stroke_) {
        const std::vector<Cell> line = lineBetween(stroke_->to(), cell);
        stroke_->cells.insert(stroke_->cells.end(), line.begin() + 1, line.end());
    }
    retry();
}

void BoardPointer::leave() {
    present_ = false;
    retry();
}

void BoardPointer::press() {
    stroke_ = BoardStroke{{cell_}};
    strokeTool_ = desk_.tool();
    retry();
}

void BoardPointer::release() {
    const std::optional<BoardStroke> stroke = std::exchange(stroke_, std::nullopt);
    if (!stroke)
        return;
    BoardTool& used = toolOf(desk_.tool());
    const std::vector<Placement> things =
        stroke->isClick() && used.takesOne() ? candidatesAt(stroke->from()) : std::vector<Placement>();
    if (things.empty())
        used.finish(*stroke);
    else if (things.size() == 1)
        used.take(things.front());
    else
        Q_EMIT choiceNeeded(things);
    retry();
}

void BoardPointer::cancel() {
    stroke_.reset();
    retry();
}

/// As when teaching, the ground beneath a thing is left out.
std::vector<Placement> BoardPointer::candidatesAt(Cell cell) const {
    std::vector<Placement> things = desk_.thingsAt(cell);
    const auto isGround = [this](Placement thing) { return desk_.game().kind(thing.piece.kind).isGround(); };
    if (!allOf(things, isGround))
        std::erase_if(things, isGround);
    return things;
}

void BoardPointer::retry() {
    trial_ = {};
    tried_ = {};
    if (!desk_.isDrawing())
        return;
    if (stroke_)
        trial_ = tool().drag(*stroke_);
    // What is being pasted must be seen even while the mouse is still on the Paste button.
    else if (isOnBoard() || desk_.tool() == BoardToolId::Paste)
        trial_ = tool().hover(cursor());
    // An edit that will be refused shows nothing, and the document says why once it is made.
    if (trial_.edit)
        if (const Result<Game> after = edited(desk_.game(), *trial_.edit))
            tried_ = after->levels.at(desk_.level());
    Q_EMIT changed();
}

} // namespace understudy
