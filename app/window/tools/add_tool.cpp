#include "app/window/tools/add_tool.h"

#include "app/window/look/theme.h"
#include "app/window/look/words.h"
#include "core/model/lists.h"

namespace understudy {

Sentence AddTool::hint() const {
    if (const std::optional<KindId> kind = pickedKind())
        return say(tr("Click where the new {0} appears, or sweep to add many."), {mention(game(), *kind)});
    return say(tr("What should appear? Pick it from the list on the left."));
}

void AddTool::release(QPointF point) {
    drag(point);
    const std::optional<KindId> kind = pickedKind();
    const std::vector<Area> areas = kind ? sweptAreas(*kind) : std::vector<Area>{};
    const Sweep made = std::exchange(sweep_, {});
    std::vector<Gesture> gestures;
    gestures.reserve(areas.size());
    for (const Area area : areas)
        gestures.push_back(gesture::Add{*kind, area.at});
    if (made.isSweeping())
        sweep(gestures);
    else if (kind)
        send(gesture::Add{*kind, areaAt(made.start(), *kind).at});
}

void AddTool::paint(Canvas& canvas, std::optional<QPointF> pointer) const {
    const std::optional<KindId> kind = pickedKind();
    if (!kind || !pointer)
        return;
    for (const Area area : sweep_.isSweeping() ? sweptAreas(*kind) : std::vector{areaAt(*pointer, *kind)}) {
        canvas.picture({.kind = *kind, .size = area.size}, Spot::of(area.at), 0.7);
        canvas.frame(area, hue::chalk);
    }
}

std::vector<Area> AddTool::sweptAreas(KindId kind) const {
    const World& world = question().sketch.shown();
    std::vector<Area> areas;
    for (const Cell cell : sweep_.cells()) {
        const Area area{cell, game().kind(kind).size};
        if (world.area().contains(area) && !anyOf(areas, [&](Area taken) { return taken.overlaps(area); }) &&
            !anyOf(world.thingsIn(area), [&](const Thing& thing) { return thing.kind == kind; }))
            areas.push_back(area);
    }
    return areas;
}

Area AddTool::areaAt(QPointF point, KindId kind) const {
    const Size size = game().kind(kind).size;
    return {question().sketch.shown().area().fit({view().cellCentredOn(point, size), size}), size};
}

} // namespace understudy
