#include "app/window/editor/board_mouse.h"

#include <QApplication>

namespace understudy {

BoardMouse::BoardMouse(BoardView& view, BoardPointer& pointer)
    : QObject(&view), view_(view), pointer_(pointer) {
    view.installEventFilter(this);
}

bool BoardMouse::eventFilter(QObject* /*watched*/, QEvent* event) {
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        press(*static_cast<QMouseEvent*>(event));
        return true;
    case QEvent::MouseMove:
        move(*static_cast<QMouseEvent*>(event));
        return true;
    case QEvent::MouseButtonRelease:
        release(*static_cast<QMouseEvent*>(event));
        return true;
    case QEvent::Wheel:
        turnWheel(*static_cast<QWheelEvent*>(event));
        return true;
    case QEvent::Leave:
        pointer_.leave();
        return false;
    default:
        return false;
    }
}

void BoardMouse::press(const QMouseEvent& event) {
    view_.setFocusShown(false);
    // Another button takes back a stroke that is under way.
    pointer_.cancel();
    pointer_.moveTo(view_.camera().cellAt(event.position()));
    if (event.button() == Qt::MiddleButton) {
        pannedFrom_ = event.position();
    } else if (event.button() == Qt::LeftButton) {
        pressedAt_ = event.position();
        pointer_.press();
    }
}

void BoardMouse::move(const QMouseEvent& event) {
    if (pannedFrom_) {
        view_.pan(event.position() - *pannedFrom_);
        pannedFrom_ = event.position();
        return;
    }
    if (pressedAt_ && QLineF(*pressedAt_, event.position()).length() < QApplication::startDragDistance())
        return;
    pressedAt_.reset();
    if (pointer_.stroke()) {
        // A stroke that leaves the view pulls more of the board in.
        const QPointF inside(std::clamp<double>(event.position().x(), 0, view_.width()),
                             std::clamp<double>(event.position().y(), 0, view_.height()));
        if (inside != event.position())
            view_.pan((inside - event.position()) / 2);
    }
    // A mouse that is only nudged must not drag a stroke that the keyboard began.
    if (!pointer_.stroke() || event.buttons().testFlag(Qt::LeftButton))
        pointer_.moveTo(view_.camera().cellAt(event.position()));
}

void BoardMouse::release(const QMouseEvent& event) {
    pannedFrom_.reset();
    if (event.button() != Qt::LeftButton)
        return;
    pressedAt_.reset();
    pointer_.release();
}

void BoardMouse::turnWheel(const QWheelEvent& event) {
    const bool isTouchPad = event.deviceType() == QInputDevice::DeviceType::TouchPad;
    if (event.modifiers().testFlag(Qt::ShiftModifier)) {
        view_.pan(QPointF(event.angleDelta().transposed()) / 2);
    } else if ((isTouchPad || event.angleDelta().y() == 0) &&
               !event.modifiers().testFlag(Qt::ControlModifier)) {
        view_.pan(QPointF(event.angleDelta()) / 2);
    } else {
        wheelAngle_ += event.angleDelta().y();
        if (const int notches = wheelAngle_ / QWheelEvent::DefaultDeltasPerStep; notches != 0)
            view_.zoom(notches, event.position());
        wheelAngle_ %= QWheelEvent::DefaultDeltasPerStep;
    }
    if (!pointer_.stroke())
        pointer_.moveTo(view_.camera().cellAt(event.position()));
}

} // namespace understudy
