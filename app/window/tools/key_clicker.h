#pragma once

#include "app/window/tools/cell_cursor.h"

namespace understudy {

/// Lets a player click without a mouse. The plain arrows are the game's, so Ctrl and an arrow goes to the
/// nearest thing that way, and Enter clicks it.
class KeyClicker : public QObject {
    Q_OBJECT

public:
    /// The stage becomes its owner.
    explicit KeyClicker(Stage& stage);

    void setEnabled(bool enabled);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Cell nearestToward(Cell way) const;

    Stage& stage_;
    CellCursor cursor_{stage_};
    bool enabled_ = true;
};

} // namespace understudy
