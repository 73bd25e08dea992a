#include "app/window/lesson/hand.h"

#include "app/window/look/icons.h"
#include "app/window/look/theme.h"
#include "app/window/play/key_words.h"

#include <QEvent>
#include <QPainter>

namespace understudy {
namespace {

constexpr QSize pointerSize(48, 48);
constexpr QPoint fingertip(14, 3);
constexpr int ringRadius = 15;
constexpr int keyCapSide = 48;

} // namespace

Hand::Hand(Studio& studio, QWidget& foot)
    : QWidget(&studio), foot_(foot), controls_(studio.controls()), pointer_(colourIcon("pointer")),
      tip_(studio.rect().center()) {
    studio.installEventFilter(this);
    foot.installEventFilter(this);
    cover();
    show();
}

void Hand::moveTip(QPointF tip) {
    update(pointerRect());
    tip_ = tip;
    update(pointerRect());
    raise();
}

void Hand::setPressed(bool pressed) {
    pressed_ = pressed;
    update(pointerRect());
}

void Hand::showKey(KeyChange change) {
    if (change.down ? held_.press(change.key) : held_.release(change.key))
        lastKey_ = change.key;
    update();
}

void Hand::forgetKeys() {
    held_ = {};
    lastKey_.reset();
    update();
}

bool Hand::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::Move || event->type() == QEvent::Show)
        cover();
    return QWidget::eventFilter(watched, event);
}

void Hand::cover() {
    resize(parentWidget()->width(), foot_.mapTo(parentWidget(), QPoint()).y());
    setMask(QRegion(rect()) - controls_.gallery->geometry());
}

QRect Hand::pointerRect() const {
    return QRect(tip_.toPoint() - fingertip, pointerSize).adjusted(-ringRadius, -ringRadius, 1, 1);
}

void Hand::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintKeys(painter);
    if (pressed_) {
        painter.setPen(QPen(hue::spotlight, 3));
        painter.setBrush(faded(hue::spotlight, 0.3F));
        painter.drawEllipse(tip_, ringRadius, ringRadius);
    }
    pointer_.paint(&painter, {tip_.toPoint() - fingertip, pointerSize});
}

void Hand::paintKeys(QPainter& painter) const {
    HeldKeys shown = held_;
    if (lastKey_)
        shown.press(*lastKey_);
    QFont font = painter.font();
    font.setPixelSize(22);
    font.setBold(true);
    painter.setFont(font);
    QPoint corner =
        controls_.stage->mapTo(parentWidget(), QPoint(12, controls_.stage->height() - keyCapSide - 12));
    for (const Key key : shown.oldestFirst()) {
        const bool down = std::ranges::count(held_.oldestFirst(), key) > 0;
        const QString caption = keyCaption(key);
        const QRect cap(
            corner,
            QSize(std::max(keyCapSide, painter.fontMetrics().horizontalAdvance(caption) + 24), keyCapSide));
        painter.setPen(QPen(hue::floor, 2));
        painter.setBrush(down ? hue::spotlight : faded(hue::chalk, 0.5F));
        painter.drawRoundedRect(cap, 10, 10);
        painter.drawText(cap, Qt::AlignCenter, caption);
        corner.rx() += cap.width() + 6;
    }
}

void Hand::mousePressEvent(QMouseEvent* /*event*/) { Q_EMIT clicked(); }

} // namespace understudy
