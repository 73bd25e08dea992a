#include "learning/levels/habits/clustering.h"

#include "core/model/lists.h"

namespace understudy::levels {
namespace {

/// So many of a kind that moves are a fleet, which keeps its ranks even with gaps between them.
constexpr std::size_t leastInFleet = 12;

/// Two could mirror each other by chance.
void pairTwins(std::vector<Cluster>& kin, int boardWidth) {
    constexpr std::size_t leastTwinned = 4;
    const auto hasTwin = [&](const Cluster& one) {
        const Cell mirror{boardWidth - one.area().right(), one.at.y};
        return !one.isLocked && !one.area().overlaps({mirror, one.each}) &&
               anyOf(kin, [&](const Cluster& other) { return other.at == mirror; });
    };
    if (kin.size() < leastTwinned || !allOf(kin, hasTwin))
        return;
    std::erase_if(kin, [&](const Cluster& one) { return 2 * one.at.x >= boardWidth; });
    for (Cluster& one : kin)
        one.isTwinned = true;
}

/// Takes the first and all that can be come to from it, as far as one cluster holds them.
Cluster takeGroup(std::vector<Cluster>& kin, int reach) {
    Cluster group = kin.front();
    kin.erase(kin.begin());
    std::vector<Cell> cells{group.at};
    Area bounds{group.at, {}};
    const auto boundsWith = [&](Cell cell) {
        return Area::between({std::min(bounds.at.x, cell.x), bounds.at.y},
                             {std::max(bounds.right() - 1, cell.x), std::max(bounds.bottom() - 1, cell.y)});
    };
    const auto joins = [&](const Cluster& one) {
        const Size size = boundsWith(one.at).size;
        return one.piece == group.piece && !one.isLocked && !group.isLocked &&
               std::max(size.width, size.height) <= Cluster::side && anyOf(cells, [&](Cell cell) {
                   return gapBetween({cell, one.each}, one.area()) <= reach;
               });
    };
    for (auto next = std::ranges::find_if(kin, joins); next != kin.end();
         next = std::ranges::find_if(kin, joins)) {
        cells.push_back(next->at);
        bounds = boundsWith(next->at);
        kin.erase(next);
    }
    group.at = bounds.at;
    group.corners = 0;
    for (const Cell cell : cells) {
        const int bit = ((cell.y - group.at.y) * Cluster::side) + cell.x - group.at.x;
        group.corners |= std::uint64_t{1} << static_cast<unsigned>(bit);
    }
    return group;
}

/// How far apart two of a group may be, or 0 if each stands alone.
int reachOf(const std::vector<Cluster>& kin, const Rulebook& rules, const Parts& parts) {
    const KindId kind = kin.front().piece.kind;
    const Part& part = parts[kind];
    if (part.moves)
        return kin.size() * static_cast<std::size_t>(kin.front().count()) >= leastInFleet &&
                       !rules.kind(kind).solid
                   ? 2
                   : 0;
    const bool isToBeCovered = anyOf(rules.all(Cause::Covered), [&](const Rule* rule) {
        return rules.covers(rule->trigger.subject, kind);
    });
    return isToBeCovered ? 0 : 1;
}

} // namespace

std::vector<Cluster> clustered(std::vector<Cluster> singles, int boardWidth, const Rulebook& rules,
                               const Parts& parts) {
    std::ranges::stable_sort(singles, {}, [](const Cluster& one) { return one.piece.kind; });
    std::vector<Cluster> clusters;
    for (auto first = singles.begin(); first != singles.end();) {
        const auto last = std::find_if(
            first, singles.end(), [&](const Cluster& one) { return one.piece.kind != first->piece.kind; });
        std::vector<Cluster> kin(std::exchange(first, last), last);
        pairTwins(kin, boardWidth);
        const int reach = reachOf(kin, rules, parts);
        while (!kin.empty())
            clusters.push_back(takeGroup(kin, reach));
    }
    return clusters;
}

} // namespace understudy::levels
