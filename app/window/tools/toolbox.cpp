#include "app/window/tools/toolbox.h"

#include "app/window/answer/line_answer.h"
#include "app/window/tools/add_tool.h"
#include "app/window/tools/attach_tool.h"
#include "app/window/tools/chip_tools.h"
#include "app/window/tools/click_tools.h"
#include "app/window/tools/delete_tool.h"
#include "app/window/tools/line_tool.h"
#include "app/window/tools/move_tool.h"
#include "app/window/tools/put_tool.h"
#include "app/window/tools/turn_tool.h"

namespace understudy {

Toolbox::Toolbox(Bench bench) : bench_(bench) {
    connect(&bench.draft, &Draft::toolChanged, this, &Toolbox::renew);
    connect(&bench.draft, &Draft::outcomesChanged, this, &Toolbox::renew);
    connect(&bench.stage, &Stage::pressed, this, &Toolbox::press);
    connect(&bench.stage, &Stage::moved, this, &Toolbox::move);
    connect(&bench.stage, &Stage::released, this, &Toolbox::release);
    connect(&bench.stage, &Stage::left, this, [this] { pointAt(std::nullopt); });
}

void Toolbox::paint(Canvas& canvas) const {
    if (tool_)
        tool_->paint(canvas, pointer_);
}

bool Toolbox::isCarrier() const { return qobject_cast<CarryTool*>(tool_) != nullptr; }

Tool* Toolbox::makeTool() const {
    switch (bench_.draft.tool()) {
    case ToolId::Stop:
        return new StopTool(bench_);
    case ToolId::Put:
        return new PutTool(bench_);
    case ToolId::Delete:
        return new DeleteTool(bench_);
    case ToolId::Add:
        if (isAboutLine(*bench_.document.question()))
            return new LineTool(bench_);
        return new AddTool(bench_);
    case ToolId::Change:
        return new ChangeTool(bench_);
    case ToolId::Count:
        return new CountTool(bench_);
    case ToolId::Turn:
        return new TurnTool(bench_);
    case ToolId::Faster:
        return new PaceTool(bench_, gesture::Pace::oneClick);
    case ToolId::Slower:
        return new PaceTool(bench_, -gesture::Pace::oneClick);
    case ToolId::Attach:
        return new AttachTool(bench_);
    case ToolId::All:
        return new AllTool(bench_);
    case ToolId::Dice:
        return new DiceTool(bench_);
    case ToolId::Move:
        break;
    }
    return new MoveTool(bench_);
}

void Toolbox::renew() {
    // The old tool may be the very one whose gesture has brought us here.
    if (tool_)
        tool_->deleteLater();
    tool_ = bench_.document.question() ? makeTool() : nullptr;
    pressed_ = false;
    bench_.stage.setCursor(tool_ ? Qt::PointingHandCursor : Qt::ArrowCursor);
    pointAt(std::nullopt);
    if (tool_) {
        tool_->setParent(this);
        Q_EMIT hintChanged(tool_->hint());
    }
}

void Toolbox::press(QPointF point) {
    pressed_ = tool_ != nullptr;
    if (pressed_)
        tool_->press(point);
    pointAt(point);
}

void Toolbox::move(QPointF point) {
    if (pressed_)
        tool_->drag(point);
    pointAt(point);
}

void Toolbox::release(QPointF point) {
    pointAt(point);
    if (std::exchange(pressed_, false))
        tool_->release(point);
}

void Toolbox::pointAt(std::optional<QPointF> point) {
    pointer_ = point;
    if (tool_)
        bench_.stage.update();
}

} // namespace understudy
