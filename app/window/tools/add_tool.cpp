#include "app/window/tools/add_tool.h"

#include "app/window/look/theme.h"
#include "app/window/look/words.h"
#include "app/window/tools/placing.h"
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
        add(newcomerAt(made.start(), *kind));
}

void AddTool::add(const Thing& newcomer) {
    send(gesture::Add{newcomer.kind, newcomer.cell(), newcomer.position.fine()});
}

void AddTool::paint(Canvas& canvas, std::optional<QPointF> pointer) const {
    const std::optional<KindId> kind = pickedKind();
    if (!kind || !pointer)
        return;
    const auto paintNewcomer = [&](const Thing& newcomer) {
        canvas.picture(newcomer, spotOf(newcomer.position), 0.7);
        canvas.frame(newcomer, hue::chalk);
    };
    if (!sweep_.isSweeping())
        paintNewcomer(newcomerAt(*pointer, *kind));
    else
        for (const Area area : sweptAreas(*kind))
            paintNewcomer({.kind = *kind, .position = Point::of(area.at), .size = area.size});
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

Thing AddTool::newcomerAt(QPointF point, KindId kind) const {
    Thing newcomer{.kind = kind, .size = game().kind(kind).size};
    const Spot middle = view().spotOf(point);
    const Spot corner{middle.x - (newcomer.size.width / 2.0), middle.y - (newcomer.size.height / 2.0)};
    newcomer.position = positionFor(newcomer, corner, question(), view());
    return newcomer;
}

} // namespace understudy
