#pragma once

#include "app/window/stage/stage.h"

#include <QCoreApplication>

class QKeyEvent;

namespace understudy {

/// The way that an arrow key points; zero for any other key.
Cell arrowOf(const QKeyEvent& event);
bool isEnter(const QKeyEvent& event);

/// The keyboard's place on a stage. It keeps itself in view, and tells a screen reader what is there.
class CellCursor {
    Q_DECLARE_TR_FUNCTIONS(CellCursor)

public:
    explicit CellCursor(Stage& stage) : stage_(stage) {}

    bool isShown() const { return shown_; }
    /// Where it is, or last was.
    Cell cell() const { return cell_; }
    QPointF pointOf(Cell cell) const { return stage_.view().rectOf({cell, {}}).center(); }

    /// It stays on the board, or within `margin` cells of it.
    void moveTo(Cell cell, int margin = 0);
    void hide();
    void paint(Canvas& canvas) const;

private:
    QString describe() const;

    Stage& stage_;
    Cell cell_;
    bool shown_ = false;
};

} // namespace understudy
