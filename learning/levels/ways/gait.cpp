#include "learning/levels/ways/gait.h"

#include "core/model/lists.h"
#include "learning/levels/ways/leaps.h"
#include "learning/levels/ways/steps.h"

namespace understudy::levels {
namespace {

Pile pileOnceOpened(const Pile& pile, const Quest& quest) {
    Pile after;
    for (const Piece piece : pile) {
        const auto* change =
            findIf(quest.changes, [&](const auto& each) { return each.first == piece.kind; });
        if (const std::optional<KindId> kind = change != nullptr ? change->second : piece.kind)
            addOnce(after, Piece{*kind, piece.facing});
    }
    return after;
}

class Roaming final : public Gait {
public:
    Roaming(Size size, bool rises, const Footings& footings)
        : size_(size), rises_(rises), footings_(footings) {}

    void listLinks(Cell from, const Land& land, Links& found) override {
        for (const Cell way : fourWays)
            if ((rises_ || way.y >= 0) && fitsAt({from + way, size_}, land, footings_))
                found.links.push_back({from + way});
    }
    bool isPlace(Cell cell, const Land& land) override { return fitsAt({cell, size_}, land, footings_); }

private:
    Size size_;
    bool rises_;
    const Footings& footings_;
};

} // namespace

Footings::Footings(const Palette& palette, const Quest& quest) {
    for (std::size_t tile = 0; tile < palette.tiles(); ++tile)
        piles.push_back(palette.pileOf(static_cast<Tile>(tile)));
    for (std::size_t tile = 0; tile < palette.tiles(); ++tile) {
        const Pile after = pileOnceOpened(piles[tile], quest);
        addOnce(piles, after);
        opened.push_back(static_cast<Tile>(std::ranges::find(piles, after) - piles.begin()));
    }
    const auto isSolid = [&](Piece piece) { return palette.rules().kind(piece.kind).solid; };
    const auto isWall = [&](Piece piece) {
        return isSolid(piece) && !palette.rules().kind(piece.kind).oneWay;
    };
    for (const Pile& pile : piles) {
        isFloor.push_back(anyOf(pile, isSolid) ? 1 : 0);
        blocks.push_back(anyOf(pile, isWall) ? 1 : 0);
    }
}

std::vector<Gait::Sort> gaitsFor(const Quest& quest, const Rulebook& rules) {
    const Kind& kind = rules.kind(quest.traveller);
    const bool isSteered = rules.traits(quest.traveller).steered;
    if (kind.motion == Motion::Grid && kind.size == Size{} && isSteered)
        return {Gait::Sort::Steps, Gait::Sort::Roams};
    if (!kind.falls())
        return {Gait::Sort::Roams};
    return {isSteered ? Gait::Sort::Leaps : Gait::Sort::Rolls, Gait::Sort::Roams};
}

std::unique_ptr<Gait> gaitOf(Gait::Sort sort, const Rulebook& rules, const Quest& quest,
                             const Footings& footings) {
    if (sort == Gait::Sort::Steps)
        return steppingGait(rules, quest, footings);
    if (sort == Gait::Sort::Leaps)
        return leapingGait(rules, quest.traveller, footings);
    return std::make_unique<Roaming>(rules.kind(quest.traveller).size, sort == Gait::Sort::Roams, footings);
}

} // namespace understudy::levels
