#include "app/window/levels/level_rows.h"

#include "app/window/look/theme.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QTimer>

namespace understudy {
namespace {

constexpr int dragScrollMilliseconds = 30;
/// A dragged row that comes this near to an end of the list scrolls it.
constexpr int dragScrollMargin = 8;

} // namespace

LevelRows::LevelRows() : scrolling_(new QTimer(this)) {
    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    setUniformItemSizes(true);
    scrolling_->setInterval(dragScrollMilliseconds);
    connect(scrolling_, &QTimer::timeout, this, &LevelRows::scrollTowardMouse);
}

void LevelRows::mousePressEvent(QMouseEvent* event) {
    letGo();
    pressedAt_ = event->position().toPoint();
    if (event->button() == Qt::LeftButton)
        held_ = indexAt(pressedAt_).row();
}

void LevelRows::mouseMoveEvent(QMouseEvent* event) {
    mouse_ = event->position().toPoint();
    if (held_ < 0 || (!dragging_ && QLineF(pressedAt_, mouse_).length() < QApplication::startDragDistance()))
        return;
    if (!std::exchange(dragging_, true))
        scrolling_->start();
    viewport()->setCursor(Qt::ClosedHandCursor);
    viewport()->update();
}

void LevelRows::mouseReleaseEvent(QMouseEvent* /*event*/) {
    const int row = held_;
    int to = dragging_ ? gap() : row;
    if (to > row)
        --to;
    letGo();
    if (row < 0)
        return;
    if (to == row)
        Q_EMIT chosen(row);
    else
        Q_EMIT dropped(row, to);
}

void LevelRows::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Cancel) && held_ >= 0) {
        letGo();
        return;
    }
    const int before = currentRow();
    const bool chooses =
        event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Space;
    if (!chooses)
        QListWidget::keyPressEvent(event);
    // An arrow that meets the end of the list must not go on to the game.
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)
        event->accept();
    if (currentRow() >= 0 && (chooses || currentRow() != before))
        Q_EMIT chosen(currentRow());
}

void LevelRows::paintEvent(QPaintEvent* event) {
    QListWidget::paintEvent(event);
    if (!dragging_ || held_ >= count())
        return;
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    const QRect first = visualItemRect(item(0));
    const int line = std::clamp(first.top() + (gap() * first.height()), 2, viewport()->height() - 2);
    painter.setPen(QPen(QApplication::palette().color(accentInk), 4, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(4, line, viewport()->width() - 4, line);
    QStyleOptionViewItem carried;
    initViewItemOption(&carried);
    carried.rect = first.translated(0, mouse_.y() - first.center().y());
    painter.setOpacity(0.6);
    itemDelegate()->paint(&painter, carried, model()->index(held_, 0));
}

void LevelRows::resizeEvent(QResizeEvent* event) {
    QListWidget::resizeEvent(event);
    // A new level is made current before the list has grown to hold it.
    scrollTo(currentIndex());
}

int LevelRows::gap() const {
    const QRect first = visualItemRect(item(0));
    const int shown = std::clamp(mouse_.y(), 0, viewport()->height());
    return std::clamp(qRound(static_cast<double>(shown - first.top()) / first.height()), 0, count());
}

void LevelRows::scrollTowardMouse() {
    const int beyond =
        mouse_.y() - std::clamp(mouse_.y(), dragScrollMargin, viewport()->height() - dragScrollMargin);
    verticalScrollBar()->setValue(verticalScrollBar()->value() + (beyond / 2));
    viewport()->update();
}

void LevelRows::letGo() {
    held_ = -1;
    dragging_ = false;
    scrolling_->stop();
    viewport()->unsetCursor();
    viewport()->update();
}

} // namespace understudy
