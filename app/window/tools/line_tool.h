#pragma once

#include "app/window/tools/tool.h"

namespace understudy {

/// Add, when the question is about a line that the player drew. Picking a kind is all the answer, so the
/// stage only gives another way to pick one.
class LineTool : public Tool {
    Q_OBJECT

public:
    using Tool::Tool;

    Sentence hint() const override;
    void release(QPointF point) override;
    void paint(Canvas& /*canvas*/, std::optional<QPointF> /*pointer*/) const override {}
};

} // namespace understudy
