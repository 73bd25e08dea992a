#include "app/window/stage/ghosts.h"

#include "app/window/look/theme.h"
#include "core/model/fixed.h"
#include "core/model/lists.h"

#include <cmath>
#include <numeric>

namespace understudy {
namespace {

/// In cells.
constexpr double roomForPicture = 0.45;

double cellsApart(Spot a, Spot b) { return std::hypot(a.x - b.x, a.y - b.y); }

/// A jump on the spot ends where it began, so it is drawn only to its top.
std::vector<Spot> outwardPart(const std::vector<Spot>& line) {
    const auto isAbove = [&](Spot spot) { return std::abs(spot.x - line.front().x) < roomForPicture; };
    if (!allOf(line, isAbove) || cellsApart(line.front(), line.back()) > roomForPicture)
        return line;
    return {line.begin(), std::ranges::max_element(line, {}, [&](Spot spot) {
                              return cellsApart(spot, line.front());
                          }) + 1};
}

void paintExactGhost(Canvas& canvas, const Ghost& ghost) {
    const std::vector<Spot> line = outwardPart(ghost.line);
    Thing last = ghost.last;
    last.position = pointOf(line.back());
    canvas.picture(last, line.back(), 0.5);
    canvas.frame(last, hue::ghost, Qt::DotLine);
    canvas.arrow(cutShort(line), ghost.size, hue::ghost, Qt::DotLine);
}

} // namespace

std::vector<Spot> cutShort(std::vector<Spot> line) {
    const auto isFar = [&](Spot spot) { return cellsApart(spot, line.back()) > 3 * roomForPicture; };
    if (!anyOf(line, isFar))
        return line;
    for (double left = roomForPicture;; line.pop_back()) {
        const Spot before = line[line.size() - 2];
        Spot& end = line.back();
        const double leg = cellsApart(before, end);
        if (leg > left) {
            end = {std::lerp(end.x, before.x, left / leg), std::lerp(end.y, before.y, left / leg)};
            return line;
        }
        left -= leg;
    }
}

std::vector<Spot> stoppingShort(std::vector<Spot> hops) {
    if (hops.size() > 2) {
        const Spot before = hops.at(hops.size() - 2);
        hops.back() = {std::midpoint(before.x, hops.back().x), std::midpoint(before.y, hops.back().y)};
    }
    return hops;
}

void paintGhost(Canvas& canvas, const Ghost& ghost) {
    if (!ghost.line.empty()) {
        paintExactGhost(canvas, ghost);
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
