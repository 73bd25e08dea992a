#include "core/player/billing.h"

#include "core/model/lists.h"

namespace understudy {
namespace {

constexpr std::size_t largestBilledCast = 7;

/// By kind. A game keeps kinds that its maker never used, and its later levels may be many.
std::vector<bool> kindsOnFirstLevels(const Game& game) {
    constexpr std::size_t levelsLookedAt = 10;
    std::vector<bool> placed(game.kinds.size());
    for (const Shared<Board>& level :
         std::span(game.levels).first(std::min(game.levels.size(), levelsLookedAt)))
        forEachPlacement(*level, game.kinds,
                         [&](Piece piece, Cell /*at*/) { placed[numberOf(piece.kind)] = true; });
    return placed;
}

/// The player first, then what moves, then what can be picked up, and walls last.
std::vector<KindId> billedCast(const Rulebook& rules) {
    const std::vector<bool> placed = kindsOnFirstLevels(rules.game());
    std::vector<KindId> kinds = rules.game().liveKinds();
    std::erase_if(kinds, [&](KindId id) {
        return rules.kind(id).hidden || rules.kind(id).backdrop || !placed[numberOf(id)];
    });
    sortBy(kinds, [&](KindId id) {
        return std::tuple(!rules.traits(id).steered, !rules.traits(id).mobile, rules.kind(id).solid, id);
    });
    kinds.resize(std::min(kinds.size(), largestBilledCast));

    std::vector<KindId> row;
    for (const KindId kind : kinds)
        row.insert(row.size() % 2 == 0 ? row.begin() : row.end(), kind);
    return row;
}

} // namespace

Billing billingOf(const Rulebook& rules) {
    Billing billing{billedCast(rules)};
    for (std::size_t number = 0; number < keyCount; ++number)
        if (const Rule* rule = rules.forPress(static_cast<Key>(number)); rule != nullptr && acts(*rule))
            billing.keys.push_back(static_cast<Key>(number));
    billing.clicks = anyOf(rules.all(Cause::Click), [](const Rule* rule) { return acts(*rule); });
    return billing;
}

} // namespace understudy
