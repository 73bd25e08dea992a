#pragma once

#include "app/window/tools/click_tools.h"

namespace understudy {

/// A chip changes what is shown for a thing, so it can also go on one that has been deleted.
class ChipTool : public ClickTool {
    Q_OBJECT

public:
    using ClickTool::ClickTool;

protected:
    std::vector<Thing> stackAt(QPointF point) const override;
};

class AllTool : public ChipTool {
    Q_OBJECT

public:
    using ChipTool::ChipTool;
    Sentence hint() const override;

protected:
    void use(const Thing& thing) override;
};

/// Asks what is left to chance. A click on nothing is about the whole answer.
class DiceTool : public ChipTool {
    Q_OBJECT

public:
    using ChipTool::ChipTool;
    Sentence hint() const override;
    void release(QPointF point) override;

protected:
    void use(const Thing& thing) override;

private:
    QPointF clickedAt_;
};

} // namespace understudy
