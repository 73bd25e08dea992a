#include "learning/levels/ways/steps.h"

#include "core/engine/hash.h"
#include "core/model/lists.h"
#include "learning/playtest/goals/airways.h"
#include "learning/playtest/goals/probe.h"
#include "learning/playtest/survey/perils.h"

#include <bitset>
#include <tsl/robin_map.h>

namespace understudy::levels {
namespace {

/// What the keys do among one set of neighbours. Each has a bit for each of `eightWays`.
struct Reach {
    std::bitset<eightWays.size()> steps;
    std::bitset<eightWays.size()> openings;
    bool canStay = false;
};

void mark(std::bitset<eightWays.size()>& ways, Cell way) {
    if (const Cell* found = findIf(eightWays, [&](Cell each) { return each == way; }))
        ways.set(static_cast<std::size_t>(found - eightWays.data()));
}

class Stepping final : public Gait {
public:
    Stepping(Rulebook rules, const Quest& quest, const Footings& footings)
        : rules_(std::move(rules)), perils_(rules_), traveller_(quest.traveller), footings_(footings),
          challenge_(rules_, Shared(Board::blank({}))) {
        challenge_.listActs(challenge_.start(), acts_);
        std::erase_if(acts_, [](const bots::Act& act) { return act.click || act.pointer; });
        addOnce(acts_, bots::Act{});
        for (const KindId kind : quest.gathered)
            if (!bots::canTravel(kind, rules_) && rules_.kind(kind).size == Size{})
                addOnce(spares_, Piece{kind});
    }

    void listLinks(Cell from, const Land& land, Links& found) override {
        const Reach reach = reachAt(from, land.terrain);
        const Size size = land.terrain.size();
        for (std::size_t way = 0; way < eightWays.size(); ++way) {
            if (!reach.steps[way] && !reach.openings[way])
                continue;
            const Cell next = from + eightWays.at(way);
            const Cell to{(next.x + size.width) % size.width, (next.y + size.height) % size.height};
            if (land.barred[to] == 0 && (to == next || footings_.isFloor[land.terrain[to]] == 0))
                found.links.push_back({to, !reach.steps[way]});
        }
    }

    bool isPlace(Cell cell, const Land& land) override {
        return footings_.isFloor[land.terrain[cell]] == 0 && reachAt(cell, land.terrain).canStay;
    }

private:
    Reach reachAt(Cell cell, const Layout& terrain) {
        constexpr std::size_t mostKept = 1'000'000;
        Hasher key;
        for (int y = -1; y <= 1; ++y) {
            std::uint64_t row = 0;
            for (int x = -1; x <= 1; ++x)
                row = (row << 16U) | terrain.valueOr(cell + Cell{x, y}, Palette::outsideTile);
            key.add(row);
        }
        if (const auto known = known_.find(key.result()); known != known_.end())
            return known->second;
        if (known_.size() >= mostKept)
            known_.clear();
        return known_[key.result()] = probe(cell, terrain);
    }

    /// The neighbours on a board of their own, with room round them except where the real board ends.
    static Area benchAround(Cell cell, const Layout& terrain) {
        const auto room = [&](Cell way) { return terrain.has(cell + way) ? 2 : 0; };
        return Area::between(cell - Cell{room({-1, 0}), room({0, -1})},
                             cell + Cell{room({1, 0}), room({0, 1})});
    }

    World worldOn(Area bench, Cell cell, const Layout& terrain) const {
        Board board = Board::blank(bench.size);
        forEachCell(Area{cell, {}}.grown(1).sharedWith(bench), [&](Cell near) {
            Pile pile = footings_.piles[terrain[near]];
            if (near == cell) {
                std::erase_if(pile, [&](Piece piece) { return rules_.kind(piece.kind).solid; });
                pile.push_back({traveller_});
            }
            board.cells.set(near - bench.at, static_cast<std::uint16_t>(board.stacks.size()));
            board.stacks.push_back({{}, std::move(pile)});
        });
        const Cell far{cell.x == bench.at.x ? bench.size.width - 1 : 0,
                       cell.y == bench.at.y ? bench.size.height - 1 : 0};
        if (board.cells.at(far) == 0) {
            board.cells.set(far, static_cast<std::uint16_t>(board.stacks.size()));
            board.stacks.push_back({{}, spares_});
        }
        World world = World::begin(Shared(std::move(board)), rules_.game().kinds, rules_.game().counters, 1);
        for (CounterId counter{}; numberOf(counter) < world.counters.size(); counter = idAfter(counter)) {
            int& count = world.counters[numberOf(counter)];
            count = std::max(count, bots::mostAskedOf(counter, rules_));
        }
        return world;
    }

    Reach probe(Cell cell, const Layout& terrain) const {
        const Area bench = benchAround(cell, terrain);
        const World start = worldOn(bench, cell, terrain);
        const Cell from = cell - bench.at;
        Reach reach;
        for (const bots::Act& act : acts_) {
            World world = start;
            challenge_.play(world, act);
            const std::optional<Thing> player = challenge_.repertoire().playerIn(world);
            if (!player || world.standing == Standing::Lost ||
                perils_.livesIn(world) < perils_.livesIn(start))
                continue;
            const Cell way = wayBetween(from, player->cell(), bench.size);
            mark(reach.steps, way);
            reach.canStay = reach.canStay || (way.isZero() && act == bots::Act{});
            for (const Cell beside : eightWays)
                if (way.isZero() && terrain.has(cell + beside) &&
                    footings_.isFloor[terrain[cell + beside]] != 0 &&
                    !bots::isSolidAt(from + beside, world, rules_))
                    mark(reach.openings, beside);
        }
        return reach;
    }

    /// From one edge to the other is a step off the board, and round.
    static Cell wayBetween(Cell from, Cell to, Size bench) {
        const auto along = [](int a, int b, int length) {
            const int way = std::clamp(b - a, -1, 1);
            return length > 2 && std::abs(b - a) == length - 1 ? -way : way;
        };
        return {along(from.x, to.x, bench.width), along(from.y, to.y, bench.height)};
    }

    Rulebook rules_;
    bots::Perils perils_;
    KindId traveller_;
    const Footings& footings_;
    bots::Challenge challenge_;
    std::vector<bots::Act> acts_;
    /// Goals for a far corner of the bench, so that no move there seems to end the level.
    Pile spares_;
    tsl::robin_map<std::uint64_t, Reach> known_;
};

} // namespace

std::unique_ptr<Gait> steppingGait(const Rulebook& rules, const Quest& quest, const Footings& footings) {
    return std::make_unique<Stepping>(rules, quest, footings);
}

} // namespace understudy::levels
