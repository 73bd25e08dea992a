#pragma once

#include "app/window/stage/board_painter.h"
#include "app/window/stage/canvas.h"

#include <QWidget>

namespace understudy {

/// Draws a scene as its frame's shot has it, or zoomed and panned from there, and passes on what the mouse
/// does. It knows nothing of teaching.
class Stage : public QWidget {
    Q_OBJECT

public:
    explicit Stage(StageScene scene, Viewport::Framing framing = Viewport::Framing::WithTallies);

    void setScene(StageScene scene);
    const StageScene& scene() const { return scene_; }
    Viewport view() const;
    /// None off the part of the board that is seen.
    std::optional<Cell> cellAt(QPointF point) const;

    /// Shows the line that the player is drawing, and takes it out of the gauge of ink.
    void setWetLine(std::optional<WetLine> line);
    const std::optional<WetLine>& wetLine() const { return wetLine_; }
    /// What the gauge shows; none if there is no gauge.
    std::optional<Inkwell> inkLeft() const;

    /// Scrolls no farther than it takes to show the area, and a cell round it where there is room.
    void reveal(Area area);
    /// Moves the view over the board by so many of the widget's pixels. A shot takes it back as play goes on.
    void panBy(QPointF pixels);
    /// Gives cells this side, and keeps the board still at `about`. With none, the view is the game's own
    /// again.
    void zoomTo(std::optional<double> cell, QPointF about = {});
    std::optional<double> zoom() const { return zoom_; }

Q_SIGNALS:
    /// The scene has been drawn, and marks may go over it. The canvas lasts only for the call.
    void painted(understudy::Canvas& canvas);
    void pressed(QPointF point);
    /// With the button down or not.
    void moved(QPointF point);
    void released(QPointF point);
    void left();
    /// Another part of the board may be seen now.
    void viewChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    Spot focus() const { return lensFor(scene_).middle; }
    void lookAt(Spot middle);
    void paintWings(QPainter& painter) const;
    void paintWetLine(Canvas& canvas, const WetLine& line);

    StageScene scene_;
    Viewport::Framing framing_;
    std::optional<double> zoom_;
    /// From the focus to the middle of the view, in cells.
    QPointF pan_;
    std::optional<WetLine> wetLine_;
    BoardPainter board_;
};

} // namespace understudy
