#include "learning/levels/habits/seating.h"

#include <cmath>

namespace understudy::levels {
namespace {

constexpr int widestGap = 5;
/// The first so many of the surroundings are the grains that it is in.
constexpr std::size_t looksWithin = 2;
/// For each of the rest, when it shows what the maker never had there.
constexpr std::array<float, 9> weightsAround{1.5F, 1, 1, 0.7F, 0.7F, 1, 0.5F, 0.25F, 0.25F};

Spot shareOf(Area thing, Size board) {
    return {(thing.at.x + (thing.size.width / 2.0)) / board.width,
            (thing.at.y + (thing.size.height / 2.0)) / board.height};
}

Area twinOf(Area area, int boardWidth) { return {{boardWidth - area.right(), area.at.y}, area.size}; }

int spacingOf(const Cluster& a, const Cluster& b, int boardWidth) {
    const int gap = gapBetween(a.area(), b.area());
    return a.isTwinned || b.isTwinned ? std::min(gap, gapBetween(twinOf(a.area(), boardWidth), b.area()))
                                      : gap;
}

bool coversLock(const Cluster& cluster, const Mask& locks) {
    bool covers = false;
    cluster.forEachThing(locks.size().width, [&](Area thing) {
        forEachCell(thing, [&](Cell cell) { covers = covers || locks.valueOr(cell, 0) != 0; });
    });
    return covers;
}

} // namespace

Seating::Seating(const Palette& palette, std::span<const Blueprint> examples) : palette_(palette) {
    const Game& game = palette.rules().game();
    habits_.resize(game.kinds.size());
    for (KindId kind{}; numberOf(kind) < game.kinds.size(); kind = idAfter(kind)) {
        const bool shares = palette.partOf(kind).harms && !game.kind(kind).deleted;
        models_.push_back(numberOf(shares ? game.membersOf(game.kinOf(kind)).front() : kind));
    }
    for (const Blueprint& example : examples)
        for (const Cluster& cluster : example.things)
            learn(cluster, example);
    for (Habit& habit : habits_) {
        habit.certainty = std::min(3.0F, std::log2(1.0F + static_cast<float>(habit.things)));
        // The fewer the examples, the less they say about where it may not go.
        const double slack = 0.45 / std::pow(std::max(1, habit.clusters), 2);
        const Spot spread{(habit.most.x - habit.least.x) / std::max(1, habit.clusters - 1),
                          (habit.most.y - habit.least.y) / std::max(1, habit.clusters - 1)};
        habit.least = {habit.least.x - slack - spread.x, habit.least.y - slack - spread.y};
        habit.most = {habit.most.x + slack + spread.x, habit.most.y + slack + spread.y};
    }
}

Seating::Surroundings Seating::surroundingsOf(Area thing, const Layout& terrain) const {
    const auto tileAt = [&](Cell cell) { return terrain.valueOr(cell, Palette::outsideTile); };
    const auto tile = [&](Cell cell) { return static_cast<std::uint16_t>(tileAt(cell) + 1); };
    const auto grain = [&](Cell cell) { return std::uint16_t{palette_.grainOf(tileAt(cell))}; };
    const Cell foot{thing.at.x, thing.bottom() - 1};
    const Cell otherFoot{thing.right() - 1, foot.y};
    constexpr Cell down{0, 1};
    // To the floor, as 0, 1, 2 or 3, 4 to 7, and so on.
    unsigned drop = 0;
    Cell below = foot + down;
    for (; terrain.has(below) && !palette_.isSolid(terrain[below]); below = below + down)
        ++drop;
    const auto height = static_cast<std::uint16_t>(terrain.has(below) ? 1 + std::bit_width(drop) : 0);
    return {grain(thing.at),
            grain(otherFoot),
            grain(foot + down),
            grain(otherFoot + down),
            tile(foot),
            tile(foot + down),
            tile(otherFoot),
            height,
            grain(thing.at - down),
            grain(foot - Cell{1, 0}),
            grain(otherFoot + Cell{1, 0})};
}

bool Seating::isAfloat(Area thing, const Layout& terrain) const {
    const auto isFloor = [&](int x) { return palette_.isSolid(terrain.valueOr({x, thing.bottom()}, 0)); };
    return !isFloor(thing.at.x) || !isFloor(thing.right() - 1);
}

void Seating::learn(const Cluster& cluster, const Blueprint& example) {
    Habit& habit = habits_[models_[numberOf(cluster.piece.kind)]];
    ++habit.clusters;
    cluster.forEachThing(example.size().width, [&](Area thing) {
        ++habit.things;
        habit.afloat += isAfloat(thing, example.terrain) ? 1 : 0;
        const Surroundings around = surroundingsOf(thing, example.terrain);
        for (std::size_t look = 0; look < looks; ++look) {
            std::vector<bool>& seen = habit.seen.at(look);
            seen.resize(std::max<std::size_t>(seen.size(), around.at(look) + 1U));
            seen[around.at(look)] = true;
        }
        const Spot share = shareOf(thing, example.size());
        habit.least = {std::min(habit.least.x, share.x), std::min(habit.least.y, share.y)};
        habit.most = {std::max(habit.most.x, share.x), std::max(habit.most.y, share.y)};
    });
    habit.gaps.resize(habits_.size(), widestGap);
    for (const Cluster& other : example.things)
        if (std::uint8_t& gap = habit.gaps[models_[numberOf(other.piece.kind)]]; &other != &cluster)
            gap = static_cast<std::uint8_t>(
                std::min<int>(gap, spacingOf(cluster, other, example.size().width)));
}

float Seating::costOf(const Habit& habit, Area thing, const Layout& terrain) const {
    if (!terrain.area().contains(thing))
        return 2 * misfit;
    const Surroundings around = surroundingsOf(thing, terrain);
    float cost = habit.things > 2 && habit.afloat == 0 && isAfloat(thing, terrain) ? misfit : 0;
    for (std::size_t look = 0; look < looks; ++look) {
        const std::vector<bool>& seen = habit.seen.at(look);
        if (around.at(look) >= seen.size() || !seen[around.at(look)])
            cost += look < looksWithin ? misfit : habit.certainty * weightsAround.at(look - looksWithin);
    }
    if (thing.size != Size{})
        forEachCell(thing, [&](Cell cell) {
            const Grain grain = palette_.grainOf(terrain[cell]);
            const auto hasHad = [&](const std::vector<bool>& seen) {
                return grain < seen.size() && seen[grain];
            };
            cost += hasHad(habit.seen[0]) || hasHad(habit.seen[1]) ? 0 : misfit;
        });
    const Spot share = shareOf(thing, terrain.size());
    const double astray = std::max({0.0, habit.least.x - share.x, share.x - habit.most.x}) +
                          std::max({0.0, habit.least.y - share.y, share.y - habit.most.y});
    return cost + static_cast<float>(std::min(250 * astray, misfit + (6 * astray)));
}

float Seating::costOf(const Cluster& cluster, const Layout& terrain) const {
    const Habit& habit = habitOf(cluster.piece.kind);
    if (cluster.isLocked || habit.things == 0)
        return 0;
    if (cluster.isTwinned && 2 * cluster.area().right() > terrain.size().width)
        return 2 * misfit;
    float worst = cluster.isTwinned && 2 * cluster.area().right() + 2 > terrain.size().width ? 2 : 0;
    cluster.forEachThing(terrain.size().width,
                         [&](Area thing) { worst = std::max(worst, costOf(habit, thing, terrain)); });
    return worst;
}

float Seating::crowdingOf(std::size_t index, const std::vector<Cluster>& things, int boardWidth) const {
    const Cluster& cluster = things[index];
    const Part& part = palette_.partOf(cluster.piece.kind);
    const Habit& habit = habitOf(cluster.piece.kind);
    float cost = 0;
    for (const Cluster& other : things) {
        const int gap = spacingOf(cluster, other, boardWidth);
        if (gap >= widestGap || &other == &cluster || habit.gaps.empty() ||
            (cluster.isLocked && other.isLocked))
            continue;
        const Part& otherPart = palette_.partOf(other.piece.kind);
        const int wanted = habit.gaps[models_[numberOf(other.piece.kind)]];
        const bool isAmbush = (part.isPlayer && otherPart.harms) || (part.harms && otherPart.isPlayer);
        const bool isKin = other.piece.kind == cluster.piece.kind;
        if (gap == 0 && (wanted > 0 || isKin) && (isKin || !(part.isDecoration || otherPart.isDecoration)))
            cost += misfit;
        else if (gap < wanted)
            cost += static_cast<float>(wanted - gap) * (isAmbush ? 3.0F : 0.3F);
    }
    return cost;
}

void Seating::seat(std::size_t index, std::vector<Cluster>& things, const Layout& terrain, const Mask& locks,
                   int columns, Dice& dice) const {
    Cluster& cluster = things[index];
    const Size board = terrain.size();
    const Size size = cluster.area().size;
    const Habit& habit = habitOf(cluster.piece.kind);
    const int lastColumn = std::max(0, (cluster.isTwinned ? board.width / 2 : board.width) - size.width);
    const auto columnAt = [&](double share) {
        return std::clamp(static_cast<int>(share * board.width), 0, lastColumn);
    };
    const int rows = std::max(1, board.height - size.height + 1);
    std::pair<float, Cell> best{std::numeric_limits<float>::max(), cluster.at};
    for (int tried = 0; tried < columns && best.first > 0; ++tried) {
        const int x = dice.oneIn(8) ? rollBetween(dice, 0, lastColumn)
                                    : rollBetween(dice, columnAt(habit.least.x), columnAt(habit.most.x));
        const int firstRow = rollBetween(dice, 0, rows - 1);
        for (int row = 0; row < rows && best.first > 0; ++row) {
            cluster.at = {x, (firstRow + row) % rows};
            float cost = costOf(cluster, terrain);
            if (cost >= best.first || coversLock(cluster, locks))
                continue;
            cost += crowdingOf(index, things, board.width);
            best = std::min(best, {cost, cluster.at});
        }
    }
    cluster.at = best.second;
}

} // namespace understudy::levels
