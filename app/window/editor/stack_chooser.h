#pragma once

#include "app/window/editor/board_view.h"

namespace understudy {

/// Gets at one thing among those in a cell. It asks which is meant when a click lands on several, and on a
/// right click or Enter lists all that are there, the ground too.
class StackChooser : public QObject {
    Q_OBJECT

public:
    /// The view owns it.
    StackChooser(BoardView& view, BoardPointer& pointer, const DrawingDesk& desk);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QRect cursorRect() const;
    void askWhich(const std::vector<Placement>& things);
    void listThings();

    BoardView& view_;
    BoardPointer& pointer_;
    const DrawingDesk& desk_;
};

} // namespace understudy
