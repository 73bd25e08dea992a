#pragma once

#include "app/window/tools/carry_tool.h"

namespace understudy {

/// Draws a link from a follower to what it goes with, which may be the mouse pointer.
class AttachTool : public CarryTool {
    Q_OBJECT

public:
    using CarryTool::CarryTool;

    Sentence hint() const override;

protected:
    void drop(const Carry& carry) override;
    void paintCarry(Canvas& canvas, const Carry& carry) const override;

private:
    /// Whether the link ends on nothing, or on nothing but ground.
    bool mayMeanPointer(const Carry& carry) const;
    std::vector<Thing> leadersFor(const Carry& carry) const;
};

} // namespace understudy
