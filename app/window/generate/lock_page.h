#pragma once

#include "app/window/generate/level_view.h"
#include "learning/levels/wish.h"

namespace understudy {

/// A base level, on which a drag locks a box of cells or, from a locked one, frees them. So do the arrows and
/// Space.
class LockView : public LevelView {
    Q_OBJECT

public:
    LockView();

    /// The locks stay if it is the same level.
    void setBase(const Shared<Board>& board, const std::vector<Kind>& kinds);
    levels::Base base() const { return {board(), locks_}; }
    void setLocked(Area area, bool isLocked);

Q_SIGNALS:
    void locksChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    levels::Mask locks_;
    /// As they were when the button went down, and where it did.
    levels::Mask beforeDrag_;
    Cell cursor_;
};

/// That view, under a few words and buttons.
class LockPage : public QWidget {
    Q_OBJECT

public:
    LockPage();

    LockView& view() const { return *view_; }

Q_SIGNALS:
    void finished();

private:
    LockView* view_ = new LockView;
};

} // namespace understudy
