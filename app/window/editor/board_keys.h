#pragma once

#include "app/window/editor/board_view.h"

#include <QKeyEvent>

namespace understudy {

/// Works the pointer from the keyboard. The arrows move it, and Space is its button: held down for a stroke
/// or, with a tool that spans, pressed once at each end.
class BoardKeys : public QObject {
    Q_OBJECT

public:
    /// The view owns it.
    BoardKeys(BoardView& view, BoardPointer& pointer, DrawingDesk& desk);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool press(const QKeyEvent& event);
    void pressSpace();
    void releaseSpace();
    void backOut();
    std::optional<Cell> destinationOf(const QKeyEvent& event) const;
    void look(Cell way);
    void goTo(Cell cell);

    BoardView& view_;
    BoardPointer& pointer_;
    DrawingDesk& desk_;
};

} // namespace understudy
