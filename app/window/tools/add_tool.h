#pragma once

#include "app/window/tools/tool.h"

namespace understudy {

/// Adds one of the picked kind where the maker clicks.
class AddTool : public Tool {
    Q_OBJECT

public:
    using Tool::Tool;

    Sentence hint() const override;
    void release(QPointF point) override;
    void paint(Canvas& canvas, std::optional<QPointF> pointer) const override;

private:
    Area areaAt(QPointF point, KindId kind) const;
};

} // namespace understudy
