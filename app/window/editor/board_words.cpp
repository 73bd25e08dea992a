#include "app/window/editor/board_words.h"

#include "app/window/look/words.h"
#include "core/model/lists.h"

namespace understudy {

std::vector<BoardWords::Tool> BoardWords::tools() {
    using enum BoardToolId;
    return {{Brush, tr("Brush"), "board-brush", Qt::Key_B, tr("Put things on the board")},
            {Line, tr("Line"), "board-line", Qt::Key_L, tr("Draw a straight line of things")},
            {Box, tr("Box"), "board-box", Qt::Key_R, tr("Draw a rectangle of things")},
            {Fill, tr("Fill"), "board-fill", Qt::Key_F, tr("Fill a whole space")},
            {Eraser, tr("Eraser"), "forget", Qt::Key_E, tr("Take things off the board")},
            {Picker, tr("Picker"), "board-picker", Qt::Key_P, tr("Draw with something that is on the board")},
            {Select, tr("Select"), "board-select", Qt::Key_S, tr("Select things to move, copy or flip")}};
}

std::vector<BoardWords::Facing> BoardWords::facings() {
    return {{{0, 0}, tr("no facing"), "face-none"},
            {{1, 0}, tr("facing right"), "face-right"},
            {{0, 1}, tr("facing down"), "face-down"},
            {{-1, 0}, tr("facing left"), "face-left"},
            {{0, -1}, tr("facing up"), "face-up"}};
}

Sentence BoardWords::hint(const DrawingDesk& desk) {
    const std::optional<Piece> brush = desk.brush();
    if (!brush && drawsThings(desk.tool()))
        return say(tr("There is nothing to draw with. Make a new thing on the left."));
    const std::vector<Sentence> kind{brush ? mention(desk.game(), brush->kind) : Sentence()};
    switch (desk.tool()) {
    case BoardToolId::Brush:
        return say(tr("Click or drag to draw the {0}. Pick other things on the left."), kind);
    case BoardToolId::Line:
        return say(tr("Drag from end to end for a line of the {0}."), kind);
    case BoardToolId::Box:
        return say(tr("Drag from corner to corner for a box of the {0}."), kind);
    case BoardToolId::Fill:
        return say(tr("Click a space to fill it with the {0}."), kind);
    case BoardToolId::Eraser:
        return say(tr("Click or drag to rub things out."));
    case BoardToolId::Picker:
        return say(tr("Click a thing on the board to draw with it."));
    case BoardToolId::Select:
        return say(desk.marquee() ? tr("Drag what you selected to move it, or use the buttons.")
                                  : tr("Click one thing, or drag a frame round many."));
    case BoardToolId::Paste:
        return say(tr("Click where the copy should go. Esc puts it away."));
    }
    return {};
}

QString BoardWords::whereabouts(const DrawingDesk& desk, const BoardPointer& pointer) {
    const Cell cell = pointer.cursor();
    QStringList names;
    for (const Placement thing : desk.thingsAt(cell))
        names << nameOf(thing.piece, desk.game());
    QString words = tr("Column %L1, row %L2: %3")
                        .arg(cell.x + 1)
                        .arg(cell.y + 1)
                        .arg(names.isEmpty() ? tr("empty") : names.join(tr(" on ")));
    if (const std::optional<BoardStroke>& stroke = pointer.stroke(); stroke && pointer.tool().spans()) {
        const Size size = Area::between(stroke->from(), stroke->to()).size;
        words += tr(". Dragging %L1 by %L2").arg(size.width).arg(size.height);
    } else if (const std::optional<Marquee>& held = desk.marquee();
               held && held->area().contains({cell, {}})) {
        words += tr(". Selected");
    }
    return words;
}

QString BoardWords::nameOf(Piece piece, const Game& game) {
    const QString name = textOf(game.kind(piece.kind).name);
    const std::vector<Facing> all = facings();
    const Facing* facing = findIf(all, [&](const Facing& each) { return each.way == piece.facing; });
    return facing == nullptr || piece.facing.isZero() ? name : tr("%1 (%2)").arg(name, facing->name);
}

} // namespace understudy
