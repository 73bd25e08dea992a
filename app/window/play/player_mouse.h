#pragma once

#include "app/window/stage/stage.h"
#include "core/player/tried_lines.h"

namespace understudy {

/// Reads the mouse on a stage as a player's: a click, a drawn line, or where the pointer is. Its owner says
/// which presses are the player's. When a level begins again, the lines of the last try show faintly, to be
/// improved on.
class PlayerMouse : public QObject {
    Q_OBJECT

public:
    /// Whether a line is worth telling of in a game that has no rule for one.
    enum class Untaught : std::uint8_t { Ignored, Told };

    /// The stage becomes its owner.
    PlayerMouse(Stage& stage, Untaught untaught);

    /// Where no line can begin this is a click at once. Otherwise that waits until the button comes up.
    void press(QPointF point);
    /// Forgets the press, and its line.
    void cancel();
    bool isDrawing() const { return press_ && press_->isStroke; }
    /// Where on the board the pointer is, or left the stage.
    std::optional<Spot> pointer() const;

Q_SIGNALS:
    void clicked(understudy::Cell cell);
    void drew(const std::vector<understudy::Spot>& path);
    void drawingChanged(bool drawing);
    void pointed();

private:
    struct Press {
        QPointF from;
        /// The newest point of the line.
        QPointF last;
        /// None off the board.
        std::optional<Cell> cell;
        WetLine line;
        /// How far the pointer must go for it to be no click, in pixels.
        double slack = 0;
        bool isStroke = false;
    };

    std::optional<double> slackAt(std::optional<Cell> cell) const;
    void move(QPointF point);
    void release(QPointF point);
    void followScene();
    void paintLastTry(Canvas& canvas) const;

    Stage& stage_;
    Untaught untaught_;
    std::optional<QPointF> pointer_;
    std::optional<Press> press_;
    TriedLines tried_;
    /// When the newest line was finished.
    std::int64_t tick_ = 0;
};

} // namespace understudy
