#pragma once

#include "app/window/tools/carry_tool.h"

namespace understudy {

/// Shows the way that something goes.
class MoveTool : public CarryTool {
    Q_OBJECT

public:
    using CarryTool::CarryTool;

    Sentence hint() const override;

protected:
    void drop(const Carry& carry) override;
    void paintCarry(Canvas& canvas, const Carry& carry) const override;

private:
    bool hasBodies() const;
};

/// A thing in the middle of a drag, with the way that it has come.
void paintDrag(Canvas& canvas, const Thing& thing, const std::vector<Spot>& path);

} // namespace understudy
