#pragma once

#include "app/window/editor/board_view.h"

#include <QMouseEvent>

namespace understudy {

/// Works the pointer from the mouse. The wheel zooms, and the middle button pans.
class BoardMouse : public QObject {
    Q_OBJECT

public:
    /// The view owns it.
    BoardMouse(BoardView& view, BoardPointer& pointer);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void press(const QMouseEvent& event);
    void move(const QMouseEvent& event);
    void release(const QMouseEvent& event);
    void turnWheel(const QWheelEvent& event);

    BoardView& view_;
    BoardPointer& pointer_;
    /// Where the button went down, for as long as the mouse has only slipped from there.
    std::optional<QPointF> pressedAt_;
    std::optional<QPointF> pannedFrom_;
    /// What the wheel has turned that is less than a notch.
    int wheelAngle_ = 0;
};

} // namespace understudy
