#pragma once

#include "app/window/tools/cell_cursor.h"
#include "app/window/tools/toolbox.h"

namespace understudy {

/// Lets the keyboard do on the stage whatever the mouse can, while a question is open. It sleeps until Tab or
/// a tool's number wakes it, since a hand that is still playing must not show anything by accident.
class KeyHand : public QObject {
    Q_OBJECT

public:
    /// The stage becomes its owner.
    KeyHand(Document& document, Draft& draft, Stage& stage, Toolbox& toolbox);

    void setEnabled(bool enabled) { enabled_ = enabled; }

Q_SIGNALS:
    /// The tool in hand is of no use until a kind is picked.
    void kindWanted();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void begin();
    void followTool();
    void wake();
    bool take(const QKeyEvent& event);
    bool pickToolByNumber(int key);
    bool steer(const QKeyEvent& event);
    void moveTo(Cell cell);
    QPointF pointAt(Cell cell) const;
    void pressButton();
    void retrace();
    void letGo();
    void visitNextThing();
    void paint(Canvas& canvas) const;

    Document& document_;
    Draft& draft_;
    Stage& stage_;
    Toolbox& toolbox_;
    CellCursor cursor_{stage_};
    /// Where something was picked up, and each bend since. From the last it goes straight to the cursor.
    std::vector<Cell> corners_;
    /// From the middle of the cursor to where it clicks, in cells, so that it hits what is off the grid.
    Spot aim_;
    std::size_t visits_ = 0;
    bool enabled_ = true;
};

} // namespace understudy
