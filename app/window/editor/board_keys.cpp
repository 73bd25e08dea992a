#include "app/window/editor/board_keys.h"

namespace understudy {
namespace {

constexpr int cellsInStride = 10;
/// How much of the view one look to the side moves it by.
constexpr double lookShare = 0.25;

} // namespace

BoardKeys::BoardKeys(BoardView& view, BoardPointer& pointer, DrawingDesk& desk)
    : QObject(&view), view_(view), pointer_(pointer), desk_(desk) {
    view.installEventFilter(this);
}

bool BoardKeys::eventFilter(QObject* /*watched*/, QEvent* event) {
    switch (event->type()) {
    case QEvent::KeyPress:
        return press(*static_cast<QKeyEvent*>(event));
    case QEvent::KeyRelease:
        if (const auto* key = static_cast<QKeyEvent*>(event);
            key->key() == Qt::Key_Space && !key->isAutoRepeat())
            releaseSpace();
        return false;
    case QEvent::FocusIn:
        if (const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
            reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason)
            goTo(pointer_.cursor());
        return false;
    case QEvent::FocusOut:
        // The key or the button will come up somewhere else.
        pointer_.cancel();
        return false;
    default:
        return false;
    }
}

bool BoardKeys::press(const QKeyEvent& event) {
    const std::optional<Cell> cell = destinationOf(event);
    if (cell && event.modifiers().testFlag(Qt::AltModifier))
        look(*cell - pointer_.cursor());
    else if (cell)
        goTo(*cell);
    else if (event.matches(QKeySequence::Cancel))
        backOut();
    else if (event.key() != Qt::Key_Space)
        return false;
    else if (!event.isAutoRepeat())
        pressSpace();
    return true;
}

void BoardKeys::pressSpace() {
    if (pointer_.stroke()) {
        pointer_.release();
        return;
    }
    goTo(pointer_.cursor());
    pointer_.press();
}

void BoardKeys::releaseSpace() {
    if (const std::optional<BoardStroke>& stroke = pointer_.stroke();
        stroke && (!pointer_.tool().spans() || !stroke->isClick()))
        pointer_.release();
}

void BoardKeys::backOut() {
    if (pointer_.stroke())
        pointer_.cancel();
    else if (desk_.tool() == BoardToolId::Paste)
        desk_.setTool(BoardToolId::Select);
    else
        desk_.deselect();
}

std::optional<Cell> BoardKeys::destinationOf(const QKeyEvent& event) const {
    const Cell cell = pointer_.cursor();
    const Size board = desk_.board().size;
    const int step = event.modifiers().testFlag(Qt::ShiftModifier) ? cellsInStride : 1;
    switch (event.key()) {
    case Qt::Key_Left:
        return cell - Cell{step, 0};
    case Qt::Key_Right:
        return cell + Cell{step, 0};
    case Qt::Key_Up:
        return cell - Cell{0, step};
    case Qt::Key_Down:
        return cell + Cell{0, step};
    case Qt::Key_Home:
        return Cell{0, cell.y};
    case Qt::Key_End:
        return Cell{board.width, cell.y};
    case Qt::Key_PageUp:
        return Cell{cell.x, 0};
    case Qt::Key_PageDown:
        return Cell{cell.x, board.height};
    default:
        return std::nullopt;
    }
}

void BoardKeys::look(Cell way) {
    view_.pan(QPointF(way.x * view_.width(), way.y * view_.height()) * -lookShare);
}

void BoardKeys::goTo(Cell cell) {
    pointer_.moveTo(desk_.board().area().fit({cell, {}}));
    view_.reveal(pointer_.cursor());
    view_.setFocusShown(true);
}

} // namespace understudy
