#pragma once

#include "app/window/tools/tool.h"

namespace understudy {

/// A tool that acts on the thing that the button went down on, however the hand slips after that.
class ClickTool : public Tool {
    Q_OBJECT

public:
    using Tool::Tool;

    void press(QPointF point) override { stack_ = stackAt(point); }
    void release(QPointF point) override;
    void paint(Canvas& canvas, std::optional<QPointF> pointer) const override;

protected:
    virtual void use(const Thing& thing) = 0;

private:
    std::vector<Thing> stack_;
};

class StopTool : public ClickTool {
    Q_OBJECT

public:
    using ClickTool::ClickTool;
    Sentence hint() const override;

protected:
    void use(const Thing& thing) override;
};

class ChangeTool : public ClickTool {
    Q_OBJECT

public:
    using ClickTool::ClickTool;
    Sentence hint() const override;

protected:
    void use(const Thing& thing) override;
};

/// Faster or Slower. Each click goes one step further.
class PaceTool : public ClickTool {
    Q_OBJECT

public:
    PaceTool(Bench bench, int percent) : ClickTool(bench), percent_(percent) {}
    Sentence hint() const override;

protected:
    void use(const Thing& thing) override;

private:
    int percent_;
};

/// Changes an object's own counter.
class CountTool : public ClickTool {
    Q_OBJECT

public:
    using ClickTool::ClickTool;
    Sentence hint() const override;

protected:
    void use(const Thing& thing) override;
};

} // namespace understudy
