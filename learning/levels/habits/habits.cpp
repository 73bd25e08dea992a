#include "learning/levels/habits/habits.h"

#include "core/model/lists.h"

#include <cmath>
#include <map>

namespace understudy::levels {
namespace {

Palette paletteOf(const Rulebook& rules, std::span<const Shared<Board>> examples,
                  std::span<const Shared<Board>> others) {
    std::vector<Shared<Board>> all(examples.begin(), examples.end());
    all.insert(all.end(), others.begin(), others.end());
    return {rules, Parts(rules, examples), all};
}

std::vector<Blueprint> blueprintsOf(std::span<const Shared<Board>> boards, const Palette& palette) {
    std::vector<Blueprint> blueprints;
    blueprints.reserve(boards.size());
    for (const Shared<Board>& board : boards)
        blueprints.push_back(palette.read(*board));
    return blueprints;
}

/// Whether some tile is often just left of another, and never just right of it, as the halves of a pipe are.
bool hasLeftAndRight(const std::vector<Blueprint>& examples) {
    constexpr int often = 8;
    std::map<std::pair<Tile, Tile>, int> pairs;
    for (const Blueprint& example : examples)
        forEachCell(example.terrain.area(), [&](Cell cell) {
            if (cell.x > 0)
                ++pairs[{example.terrain[cell - Cell{1, 0}], example.terrain[cell]}];
        });
    return anyOf(pairs, [&](const auto& entry) {
        return entry.second >= often && !pairs.contains({entry.first.second, entry.first.first});
    });
}

std::vector<Layout> layoutsOf(const std::vector<Blueprint>& examples) {
    std::vector<Layout> layouts;
    layouts.reserve(2 * examples.size());
    for (const Blueprint& example : examples)
        layouts.push_back(example.terrain);
    if (!hasLeftAndRight(examples))
        for (const Blueprint& example : examples)
            layouts.push_back(example.terrain.mirrored());
    return layouts;
}

/// A bare room is so too, but does not show that its maker cares.
bool isDrawnSymmetric(const Layout& layout) {
    int outlines = 0;
    int unmatched = 0;
    forEachCell(layout.area().grown(-1), [&](Cell cell) {
        outlines += cell.x > 1 && layout[cell] != layout[cell - Cell{1, 0}] ? 1 : 0;
        unmatched += layout[cell] != layout[layout.mirrorOf(cell)] ? 1 : 0;
    });
    return outlines >= 4 && 10 * unmatched <= outlines;
}

Area edgeOf(Size size, Cell way) {
    const Cell last{size.width - 1, size.height - 1};
    return Area::between({way.x > 0 ? last.x : 0, way.y > 0 ? last.y : 0},
                         {way.x < 0 ? 0 : last.x, way.y < 0 ? 0 : last.y});
}

Tile commonestOf(const std::vector<int>& counts) {
    return static_cast<Tile>(std::ranges::max_element(counts) - counts.begin());
}

/// By column. It is 1 on average, and at both ends.
std::vector<float> emphasisFor(int width, Dice& dice) {
    constexpr int end = 2;
    std::vector<float> emphasis(static_cast<std::size_t>(width), 1);
    if (width <= 2 * end)
        return emphasis;
    const std::span middle = std::span(emphasis).subspan(end, static_cast<std::size_t>(width - (2 * end)));
    float stress = 1;
    float sum = 0;
    for (float& column : middle) {
        if (dice.oneIn(4))
            stress = static_cast<float>(0.02 + std::pow(2 * dice.fraction(), 3));
        sum += column = stress;
    }
    for (float& column : middle)
        column *= static_cast<float>(middle.size()) / sum;
    return emphasis;
}

/// The largest slab with its corner there, of cells that are all still to be painted.
Area largestSlabAt(Cell corner, const Layout& layout, const Mask& isPainted) {
    const auto fits = [&](Cell cell) {
        return layout.has(cell) && isPainted[cell] == 0 && layout[cell] == layout[corner];
    };
    Size best;
    int width = layout.size().width;
    for (int down = 0; fits(corner + Cell{0, down}); ++down) {
        int across = 1;
        while (across < width && fits(corner + Cell{across, down}))
            ++across;
        width = across;
        if (const Size size{width, down + 1}; size.cells() > best.cells())
            best = size;
    }
    return {corner, best};
}

} // namespace

std::vector<Slab> slabsOf(const Layout& layout, const Layout& ground) {
    std::vector<Slab> slabs;
    Mask isPainted(layout.size());
    forEachCell(layout.area(), [&](Cell cell) { isPainted[cell] = layout[cell] == ground[cell] ? 1 : 0; });
    forEachCell(layout.area(), [&](Cell corner) {
        if (isPainted[corner] != 0)
            return;
        slabs.push_back({largestSlabAt(corner, layout, isPainted), layout[corner]});
        forEachCell(slabs.back().area, [&](Cell cell) { isPainted[cell] = 1; });
    });
    std::ranges::stable_sort(slabs, std::greater{}, [](const Slab& slab) { return slab.area.size.cells(); });
    return slabs;
}

Habits::Habits(const Rulebook& rules, std::span<const Shared<Board>> examples,
               std::span<const Shared<Board>> others)
    : palette_(paletteOf(rules, examples, others)), examples_(blueprintsOf(examples, palette_)),
      layouts_(layoutsOf(examples_)), patterns_(palette_, layouts_), seating_(palette_, examples_),
      isSymmetric_(layouts_.size() > examples_.size() && allOf(layouts_, isDrawnSymmetric)) {
    std::vector<int> inside(palette_.tiles());
    std::vector<int> walls(palette_.tiles());
    for (const Layout& layout : layouts_)
        forEachCell(layout.area(), [&](Cell cell) {
            inside[layout[cell]] += layout.area().grown(-1).contains({cell, {}}) ? 1 : 0;
            walls[layout[cell]] += palette_.isWall(layout[cell]) ? 1 : 0;
        });
    commonest_ = commonestOf(inside);
    if (walls[commonestOf(walls)] > 0)
        wall_ = commonestOf(walls);
    readBorders();
    for (const Blueprint& example : examples_)
        for (const Slab& slab : slabsOf(example.terrain, groundAt(example.size())))
            slabs_.emplace_back(slab, example.size().height);
}

void Habits::readBorders() {
    for (std::size_t side = 0; side < fourWays.size(); ++side) {
        std::vector<int> counts(palette_.tiles());
        double cells = 0;
        for (const Layout& layout : layouts_)
            forEachCell(edgeOf(layout.size(), fourWays.at(side)), [&](Cell cell) {
                ++counts[layout[cell]];
                cells += 1;
            });
        borders_.at(side) = {commonestOf(counts), counts[commonestOf(counts)] / cells};
    }
}

Layout Habits::groundAt(Size size) const {
    Layout ground(size, commonest_);
    std::array<std::size_t, 4> sides{0, 1, 2, 3};
    std::ranges::stable_sort(sides, {}, [&](std::size_t side) { return borders_.at(side).share; });
    for (const std::size_t side : sides)
        if (const Border border = borders_.at(side); border.share > 0.75)
            forEachCell(edgeOf(size, fourWays.at(side)), [&](Cell cell) { ground[cell] = border.tile; });
    return ground;
}

Mask Habits::frameAt(Size size) const {
    Mask frame(size);
    for (std::size_t side = 0; side < fourWays.size(); ++side)
        if (const Border border = borders_.at(side); border.share == 1 && palette_.isWall(border.tile))
            forEachCell(edgeOf(size, fourWays.at(side)), [&](Cell cell) { frame[cell] = 1; });
    return frame;
}

std::vector<float> Habits::countsLike(std::size_t model, Size size, Dice& dice) const {
    constexpr float ownShare = 0.6F;
    std::vector<float> counts(patterns_.bins());
    for (std::size_t index = 0; index < layouts_.size(); ++index) {
        const float share =
            ((1 - ownShare) / static_cast<float>(layouts_.size())) + (index == model ? ownShare : 0);
        const std::vector<float> own =
            patterns_.countsOf(layouts_[index], size, emphasisFor(layouts_[index].size().width, dice));
        for (std::size_t bin = 0; bin < counts.size(); ++bin)
            counts[bin] += share * own[bin];
    }
    return counts;
}

} // namespace understudy::levels
