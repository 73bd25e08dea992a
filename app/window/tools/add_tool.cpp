#include "app/window/tools/add_tool.h"

#include "app/window/look/theme.h"
#include "app/window/look/words.h"

namespace understudy {

Sentence AddTool::hint() const {
    if (const std::optional<KindId> kind = pickedKind())
        return say(tr("Click where the new {0} should appear."), {mention(game(), *kind)});
    return say(tr("What should appear? Pick it from the list on the left."));
}

void AddTool::release(QPointF point) {
    if (const std::optional<KindId> kind = pickedKind())
        send(gesture::Add{*kind, areaAt(point, *kind).at});
}

void AddTool::paint(Canvas& canvas, std::optional<QPointF> pointer) const {
    const std::optional<KindId> kind = pickedKind();
    if (!kind || !pointer)
        return;
    const Area area = areaAt(*pointer, *kind);
    canvas.picture({.kind = *kind, .size = area.size}, Spot::of(area.at), 0.7);
    canvas.frame(area, hue::chalk);
}

Area AddTool::areaAt(QPointF point, KindId kind) const {
    const Size size = game().kind(kind).size;
    return {question().sketch.shown().area().fit({view().cellCentredOn(point, size), size}), size};
}

} // namespace understudy
