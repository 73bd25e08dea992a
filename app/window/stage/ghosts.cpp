#include "app/window/stage/ghosts.h"

#include "app/window/look/theme.h"
#include "core/model/fixed.h"

#include <numeric>

namespace understudy {

std::vector<Spot> stoppingShort(std::vector<Spot> hops) {
    if (hops.size() > 2) {
        const Spot before = hops.at(hops.size() - 2);
        hops.back() = {std::midpoint(before.x, hops.back().x), std::midpoint(before.y, hops.back().y)};
    }
    return hops;
}

void paintGhost(Canvas& canvas, const Ghost& ghost) {
    if (!ghost.line.empty()) {
        canvas.picture(ghost.last, spotOf(ghost.last.position), 0.5);
        canvas.frame(ghost.last, hue::ghost, Qt::DotLine);
        canvas.arrow(ghost.line, ghost.size, hue::ghost, Qt::DotLine);
        return;
    }
    std::vector<Spot> trail;
    std::ranges::transform(ghost.trail, std::back_inserter(trail), Spot::of);
    const Area end{ghost.trail.back(), ghost.size};
    const Cell facing = trail.size() > 1 ? end.at - ghost.trail.at(trail.size() - 2) : Cell{};
    canvas.picture({.kind = ghost.kind, .size = ghost.size, .facing = facing}, trail.back(), 0.5);
    canvas.frame(end, hue::ghost, Qt::DotLine);
    canvas.arrow(stoppingShort(trail), ghost.size, hue::ghost, Qt::DotLine);
}

} // namespace understudy
