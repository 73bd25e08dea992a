#pragma once

#include "app/window/editor/board_actions.h"

#include <QLabel>
#include <QPushButton>

namespace understudy {

/// The middle of the studio in Draw mode: the tools, the board, and a strip about both. It lays out the parts
/// and joins them.
class BoardEditor : public QWidget {
    Q_OBJECT

public:
    BoardEditor(Document& document, const StudioMode& mode, Selection& selection, MenuItems& menus);
    ~BoardEditor() override;
    Q_DISABLE_COPY_MOVE(BoardEditor)

    DrawingDesk& desk() { return desk_; }
    const BoardPointer& pointer() const { return pointer_; }
    BoardView& view() const { return *view_; }
    /// What the strip says while the pointer is off the board.
    void setAdvice(const QString& advice);

protected:
    /// In place of a focus proxy, with which Qt 6.4 would have Tab pass over the tools.
    void focusInEvent(QFocusEvent* /*event*/) override { view_->setFocus(); }

private:
    QWidget* makeStrip();
    void showWhereabouts();

    DrawingDesk desk_;
    BoardPointer pointer_{desk_};
    BoardView* view_ = new BoardView(desk_, pointer_);
    BoardActions* actions_ = new BoardActions(*this, *view_, pointer_, desk_);
    QString advice_ = tr("Press Play when you want to try it.");
    QPushButton* size_ = nullptr;
    QLabel* whereabouts_ = nullptr;
};

} // namespace understudy
