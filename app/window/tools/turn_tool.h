#pragma once

#include "app/window/tools/carry_tool.h"

namespace understudy {

/// Turns a thing on the spot, to face the way that it is pulled.
class TurnTool : public CarryTool {
    Q_OBJECT

public:
    using CarryTool::CarryTool;

    Sentence hint() const override;

protected:
    void drop(const Carry& carry) override;
    void paintCarry(Canvas& canvas, const Carry& carry) const override;

private:
    /// It has no facing if the hand is back where it began.
    gesture::Turn turnOf(const Carry& carry) const;
    static Cell facingOf(Spot pull);
};

} // namespace understudy
