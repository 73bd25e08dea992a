#pragma once

#include "app/window/tools/cell_cursor.h"

namespace understudy {

/// Lets a player click without a mouse. The plain arrows are the game's, so Ctrl and an arrow goes to the
/// nearest thing that way, and Enter clicks it. In a game of lines or of the pointer they go from cell to
/// cell, and the pointer with them; Enter then marks the two ends of a straight line, or twice in one place
/// clicks.
class KeyClicker : public QObject {
    Q_OBJECT

public:
    /// The stage becomes its owner.
    explicit KeyClicker(Stage& stage);

    void setEnabled(bool enabled);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void paint(Canvas& canvas) const;
    void go(Cell way);
    void enter();
    Cell nearestToward(Cell way) const;

    Stage& stage_;
    CellCursor cursor_{stage_};
    std::optional<Cell> lineStart_;
    bool enabled_ = true;
};

} // namespace understudy
