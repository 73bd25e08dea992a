#pragma once

#include "app/window/tools/sweep.h"
#include "app/window/tools/tool.h"

namespace understudy {

/// Adds one of the picked kind where the maker clicks, or in every cell that they sweep over.
class AddTool : public Tool {
    Q_OBJECT

public:
    using Tool::Tool;

    Sentence hint() const override;
    void press(QPointF point) override { sweep_.begin(point, view()); }
    void drag(QPointF point) override { sweep_.extend(point, view()); }
    void release(QPointF point) override;
    void paint(Canvas& canvas, std::optional<QPointF> pointer) const override;

private:
    Thing newcomerAt(QPointF point, KindId kind) const;
    void add(const Thing& newcomer);
    /// Leaves out the places that have one of the kind already.
    std::vector<Area> sweptAreas(KindId kind) const;

    Sweep sweep_;
};

} // namespace understudy
