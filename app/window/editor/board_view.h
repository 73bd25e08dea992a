#pragma once

#include "app/window/editor/board_camera.h"
#include "app/window/editor/board_picture.h"
#include "app/window/editor/board_pointer.h"

#include <QWidget>

namespace understudy {

/// Shows the level that is being drawn, straight from its board, and zooms and pans it.
class BoardView : public QWidget {
    Q_OBJECT

public:
    BoardView(const DrawingDesk& desk, const BoardPointer& pointer);

    const BoardCamera& camera() const { return camera_; }
    /// In for steps above 0, and out for those below. What is under `fixed` stays there.
    void zoom(int steps, QPointF fixed);
    /// The same, about the cursor.
    void zoom(int steps);
    void fit();
    void pan(QPointF by);
    void reveal(Cell cell);
    /// Shows that the keys come here, while it has the focus.
    void setFocusShown(bool shown);

Q_SIGNALS:
    void cameraMoved();
    /// The board is drawn, and the marks of the tools are not yet.
    void boardPainted(QPainter& painter);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void aim();
    void paintBoard(QPainter& painter);
    void paintRules(QPainter& painter) const;
    void paintMarks(QPainter& painter);
    void paintFrame(QPainter& painter, Area area, QColor colour, Qt::PenStyle style) const;

    const DrawingDesk& desk_;
    const BoardPointer& pointer_;
    BoardCamera camera_;
    BoardPicture picture_;
    bool focusShown_ = false;
};

} // namespace understudy
