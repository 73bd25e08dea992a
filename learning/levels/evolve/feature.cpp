#include "learning/levels/evolve/feature.h"

#include "learning/levels/wish.h"

namespace understudy::levels {
namespace {

Area areaOver(Cell cell, Size size, Dice& dice) { return {cell - anyCellIn({{}, size}, dice), size}; }

/// Of a size that the maker has drawn, and often at the height where they drew it.
Feature slabNear(Cell cell, const Layout& terrain, const Habits& habits, Dice& dice) {
    const auto& [slab, boardHeight] = dice.pick(habits.slabs());
    const auto varied = [&](int side) { return side > 2 ? rollBetween(dice, side / 2, side * 3 / 2) : side; };
    const int width = varied(slab.area.size.width);
    Area area = areaOver(cell, {width, varied(slab.area.size.height)}, dice);
    if (dice.oneIn(3))
        area.at.y = slab.area.at.y + terrain.size().height - boardHeight;
    return {area, slab.tile};
}

/// It goes both ways for as long as nothing changes, and perhaps a cell further: a ladder from floor to
/// floor, or a passage from one corridor to the next.
Feature runThrough(Cell cell, const Layout& terrain, const Habits& habits, Dice& dice) {
    const Slab& slab = dice.pick(habits.slabs()).first;
    const Size size = slab.area.size;
    const bool isLevel = size.width == size.height ? dice.oneIn(2) : size.width > size.height;
    const auto endToward = [&](Cell way) {
        Cell end = cell;
        for (int left = dice.oneIn(4) ? rollBetween(dice, 0, 6) : Wish::longestSide;
             left > 0 && terrain.valueOr(end + way, Palette::outsideTile) == terrain[cell]; --left)
            end = end + way;
        return dice.oneIn(2) ? end + way : end;
    };
    const Cell way = isLevel ? Cell{1, 0} : Cell{0, 1};
    const Cell first = endToward(-way);
    return {Area::between(first, endToward(way)), slab.tile};
}

/// A few cells, made like one of their neighbours.
Feature touchUpAt(Cell cell, const Layout& terrain, Dice& dice) {
    const Tile tile = terrain.valueOr(cell + dice.pick(eightWays), terrain[cell]);
    const int length = dice.oneIn(2) ? 1 : rollBetween(dice, 2, 4);
    const int breadth = dice.oneIn(4) ? rollBetween(dice, 2, 4) : 1;
    return {areaOver(cell, dice.oneIn(2) ? Size{length, breadth} : Size{breadth, length}, dice), tile};
}

/// Of a few places to cut it from, that whose rim is most like the terrain round it.
Feature cuttingNear(Cell cell, const Layout& terrain, const Habits& habits, Dice& dice) {
    constexpr int longest = 9;
    constexpr int places = 6;
    const Size board = terrain.size();
    const bool isSlice = board.width > 3 * board.height && dice.oneIn(2);
    const int width = rollBetween(dice, 2, std::min(longest, board.width / 2));
    const Size size{width,
                    isSlice ? board.height : rollBetween(dice, 2, std::min(longest, board.height / 2))};
    Area area = areaOver(cell, size, dice);
    area.at = terrain.area().fit(area);

    std::pair<int, Feature> best{std::numeric_limits<int>::max(), {}};
    for (int tried = 0; tried < places; ++tried) {
        Feature feature{area, 0, &dice.pick(habits.layouts())};
        const Area source = feature.source->area();
        feature.offset = source.fit({anyCellIn(source, dice), size}) - area.at;
        if (area.at.y == 0 || area.bottom() == board.height || dice.oneIn(3))
            feature.offset.y = area.at.y == 0 && !isSlice ? 0 : source.bottom() - board.height;
        if (area.at.x == 0 || area.right() == board.width)
            feature.offset.x = area.at.x == 0 ? 0 : source.right() - board.width;
        int clashes = 0;
        forEachCell(area.grown(1).sharedWith(terrain.area()), [&](Cell near) {
            clashes += !area.contains({near, {}}) && feature.tileAt(near) != terrain[near] ? 1 : 0;
        });
        if (clashes < best.first)
            best = {clashes, feature};
    }
    return best.second;
}

} // namespace

Feature featureNear(Cell cell, const Layout& terrain, const Habits& habits, Dice& dice) {
    const std::size_t sort = dice.roll(10);
    if (sort < 2 || habits.slabs().empty())
        return touchUpAt(cell, terrain, dice);
    if (sort < 4)
        return slabNear(cell, terrain, habits, dice);
    return sort < 7 ? runThrough(cell, terrain, habits, dice) : cuttingNear(cell, terrain, habits, dice);
}

Feature nudged(Feature feature, Dice& dice) {
    const Cell way = dice.pick(fourWays);
    const int cells = dice.oneIn(2) ? 1 : rollBetween(dice, 2, 4);
    if (dice.oneIn(3))
        return feature.moved({way.x * cells, way.y * cells});
    Area& area = feature.area;
    int& side = way.x != 0 ? area.size.width : area.size.height;
    const int growth = std::max(1 - side, dice.oneIn(2) ? cells : -cells);
    side += growth;
    area.at = area.at + Cell{std::min(way.x, 0) * growth, std::min(way.y, 0) * growth};
    return feature;
}

} // namespace understudy::levels
