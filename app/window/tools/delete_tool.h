#pragma once

#include "app/window/tools/click_tools.h"
#include "app/window/tools/sweep.h"

namespace understudy {

/// Deletes what is clicked. A sweep deletes the first thing that it meets, and every other of that family.
class DeleteTool : public ClickTool {
    Q_OBJECT

public:
    using ClickTool::ClickTool;

    Sentence hint() const override;
    void press(QPointF point) override;
    void drag(QPointF point) override { sweep_.extend(point, view()); }
    void release(QPointF point) override;
    void paint(Canvas& canvas, std::optional<QPointF> pointer) const override;

protected:
    void use(const Thing& thing) override;

private:
    std::vector<Thing> sweptThings() const;

    Sweep sweep_;
};

} // namespace understudy
