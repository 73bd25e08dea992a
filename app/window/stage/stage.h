#pragma once

#include "app/window/stage/canvas.h"
#include "app/window/stage/resting_layer.h"

#include <QWidget>

namespace understudy {

/// One moment of a game, and how to draw it.
struct StageScene {
    World world;
    Rulebook rules;
    Frame frame;
    /// Hidden kinds are faint and not left out, and kinds that look alike are numbered.
    bool showHidden = false;
    std::vector<KindId> outlined;
};

/// Draws a scene, and passes on what the mouse does. It knows nothing of teaching.
class Stage : public QWidget {
    Q_OBJECT

public:
    explicit Stage(StageScene scene, Viewport::Framing framing = Viewport::Framing::WithTallies);

    void setScene(StageScene scene);
    const StageScene& scene() const { return scene_; }
    Viewport view() const;
    /// None off the board.
    std::optional<Cell> cellAt(QPointF point) const;

Q_SIGNALS:
    /// The scene has been drawn, and marks may go over it. The canvas lasts only for the call.
    void painted(understudy::Canvas& canvas);
    void pressed(QPointF point);
    /// With the button down or not.
    void moved(QPointF point);
    void released(QPointF point);
    void left();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void paintWings(QPainter& painter) const;
    void paintBoard(QPainter& painter, const Viewport& view);

    StageScene scene_;
    Viewport::Framing framing_;
    SpriteCache sprites_;
    RestingLayer resting_;
};

} // namespace understudy
