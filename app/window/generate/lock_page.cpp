#include "app/window/generate/lock_page.h"

#include "app/window/look/controls.h"
#include "app/window/look/theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace understudy {

LockView::LockView() {
    setAccessibleName(tr("Cells to lock"));
    setAccessibleDescription(tr("The arrows move, and Space locks or frees a cell"));
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::CrossCursor);
}

void LockView::setBase(const Shared<Board>& board, const std::vector<Kind>& kinds) {
    const bool isNew = board != this->board();
    setLevel(board, kinds);
    if (!isNew)
        return;
    locks_ = levels::Mask(board->size);
    cursor_ = {};
    Q_EMIT locksChanged();
}

void LockView::setLocked(Area area, bool isLocked) {
    forEachCell(area, [&](Cell cell) { locks_[cell] = isLocked ? 1 : 0; });
    update();
    Q_EMIT locksChanged();
}

void LockView::paintEvent(QPaintEvent* event) {
    LevelView::paintEvent(event);
    QPainter painter(this);
    painter.setPen(QPen(hue::covered, 2));
    forEachCell(locks_.area(), [&](Cell cell) {
        if (locks_[cell] == 0)
            return;
        const QRect place(rectOf({cell, {}}).topLeft().toPoint(),
                          rectOf({cell + Cell{1, 1}, {}}).topLeft().toPoint() - QPoint(1, 1));
        painter.fillRect(place, faded(hue::covered, 0.35F));
        const std::array<QLine, 4> sides{{{place.topLeft(), place.topRight()},
                                          {place.topLeft(), place.bottomLeft()},
                                          {place.topRight(), place.bottomRight()},
                                          {place.bottomLeft(), place.bottomRight()}}};
        for (std::size_t side = 0; side < sides.size(); ++side)
            if (locks_.valueOr(cell + fourWays.at(side), 0) == 0)
                painter.drawLine(sides.at(side));
    });
    painter.setPen(QPen(hue::spotlight, 2));
    if (hasFocus() && board())
        painter.drawRect(rectOf({cursor_, {}}));
}

void LockView::mousePressEvent(QMouseEvent* event) {
    beforeDrag_ = locks_;
    cursor_ = cellAt(event->position());
    mouseMoveEvent(event);
}

void LockView::mouseMoveEvent(QMouseEvent* event) {
    if (beforeDrag_.size() != locks_.size())
        return;
    locks_ = beforeDrag_;
    setLocked(Area::between(cursor_, cellAt(event->position())), beforeDrag_[cursor_] == 0);
}

void LockView::keyPressEvent(QKeyEvent* event) {
    constexpr std::array arrows{Qt::Key_Up, Qt::Key_Left, Qt::Key_Right, Qt::Key_Down};
    if (const auto* arrow = std::ranges::find(arrows, event->key()); arrow != arrows.end())
        cursor_ = locks_.area().fit({cursor_ + fourWays.begin()[arrow - arrows.begin()], {}});
    else if (event->key() == Qt::Key_Space)
        setLocked({cursor_, {}}, locks_[cursor_] == 0);
    else
        LevelView::keyPressEvent(event);
    update();
}

LockPage::LockPage() {
    QLabel* words = makeLabel(
        tr("Drag over the cells that every new level must keep. Drag again to free them."), "headline");
    words->setWordWrap(true);
    QPushButton* clear = makeButton(tr("Free them all"), "restart");
    QPushButton* done = makeButton(tr("Done locking"), "done", "primary");
    QHBoxLayout* bar = makeRow();
    bar->addWidget(words, 1);
    bar->addWidget(clear);
    bar->addWidget(done);
    QVBoxLayout* column = makeColumn(this);
    column->addLayout(bar);
    column->addWidget(view_, 1);
    setFocusProxy(view_);
    connect(clear, &QPushButton::clicked, this, [this] { view_->setLocked(view_->board()->area(), false); });
    connect(done, &QPushButton::clicked, this, &LockPage::finished);
}

} // namespace understudy
