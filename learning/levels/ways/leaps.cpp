#include "learning/levels/ways/leaps.h"

#include "core/model/lists.h"

namespace understudy::levels {
namespace {

constexpr Cell downward{0, 1};

/// Moves of one cell, each straight.
using Arc = std::vector<Cell>;

/// A jump, with another key down from one tick until another.
struct Stunt {
    int jumpTicks = 0;
    int from = 0;
    int until = 0;
};

constexpr int wholeFlight = 2 * ticksPerSecond;
constexpr std::array<Stunt, 5> stunts{{{wholeFlight, 0, wholeFlight},
                                       {wholeFlight, 0, 32},
                                       {wholeFlight, 16, 36},
                                       {6, 0, 18},
                                       {0, 0, wholeFlight}}};

/// The traveller alone on a single block, high in the air.
std::optional<World> ledgeFor(KindId traveller, const Rulebook& rules, const Footings& footings) {
    const auto wall = std::ranges::find(footings.isFloor, 1);
    if (wall == footings.isFloor.end())
        return std::nullopt;
    constexpr Cell ledge{96, 96};
    Board board = Board::blank({2 * ledge.x, 2 * ledge.y});
    board.stacks.push_back({{}, footings.piles[static_cast<std::size_t>(wall - footings.isFloor.begin())]});
    board.stacks.push_back({{}, {{traveller}}});
    const Size size = rules.kind(traveller).size;
    forEachCell({ledge, {size.width, 1}}, [&](Cell cell) { board.cells.set(cell, 1); });
    board.cells.set(ledge - Cell{0, size.height}, 2);
    World world = World::begin(Shared(std::move(board)), rules.game().kinds, rules.game().counters, 1);
    fastForward(world, rules, {}, ticksPerSecond / 4);
    return world;
}

/// It counts as in a row only once it is wholly there or higher, so that it clears what it seems to.
Cell cellCleared(const Thing& thing) {
    return {thing.cell().x, (thing.position.y + (fixedOne * 3 / 4)) >> Point::fractionBits};
}

Arc arcOf(Stunt stunt, Key jump, Key run, World world, const Rulebook& rules,
          const bots::Repertoire& repertoire) {
    Arc arc;
    std::optional<Thing> traveller = repertoire.playerIn(world);
    if (!traveller)
        return arc;
    Cell at = cellCleared(*traveller);
    const int lowest = at.y + 12;
    for (int tick = 0; tick < wholeFlight && at.y < lowest; ++tick) {
        bots::Move move;
        move.act.held = tick < stunt.jumpTicks ? bots::KeySet{jump} : bots::KeySet{};
        move.act.held = tick >= stunt.from && tick < stunt.until ? move.act.held.with({run}) : move.act.held;
        world = bots::played(std::move(world), rules, {&move, 1});
        traveller = repertoire.playerIn(world);
        if (!traveller || world.standing != Standing::Playing)
            break;
        for (const Cell to = cellCleared(*traveller); at != to; at = at + arc.back())
            arc.push_back(to.y < at.y || to.x == at.x ? Cell{0, to.y < at.y ? -1 : 1}
                                                      : Cell{to.x < at.x ? -1 : 1, 0});
    }
    return arc;
}

class Leaping final : public Gait {
public:
    Leaping(const Rulebook& rules, KindId traveller, const Footings& footings)
        : size_(rules.kind(traveller).size), footings_(footings) {
        const std::optional<World> ledge = ledgeFor(traveller, rules, footings);
        const bots::Repertoire repertoire(rules);
        for (const Key run : repertoire.keys)
            for (const Key jump : repertoire.keys)
                if (ledge && wayOf(run).x != 0 && wayOf(jump).x == 0) {
                    addOnce(arcs_, Arc{wayOf(run)});
                    for (const Stunt stunt : stunts)
                        addOnce(arcs_, arcOf(stunt, jump, run, *ledge, rules, repertoire));
                }
    }

    void prepare(const Land& land) override {
        const Size size = land.terrain.size();
        if (room_.size() != Size{size.width + 2, size.height + skyRows + 1})
            room_ = Mask({size.width + 2, size.height + skyRows + 1});
        forEachCell(Area::between({0, -skyRows}, {size.width - 1, size.height - 1}), [&](Cell cell) {
            const bool isOverPit = footings_.isFloor[land.terrain[{cell.x, size.height - 1}]] == 0;
            const bool fits = fitsAt({{cell.x, std::max(0, cell.y)}, size_}, land, footings_);
            room_[cell + margin] = static_cast<std::uint8_t>(
                (fits ? roomy : 0) | (stands(cell, land) ? firm : 0) | (isOverPit ? deadly : 0));
        });
    }

    void listLinks(Cell from, const Land&, Links& found) override {
        if (!has(from, firm)) {
            follow({}, from, found);
            return;
        }
        for (const Arc& arc : arcs_)
            follow(arc, from, found);
    }

    bool isPlace(Cell cell, const Land&) override { return has(cell, roomy) && has(cell, firm); }

private:
    /// The sky is open for so far above the board.
    static constexpr int skyRows = 6;
    static constexpr Cell margin{1, skyRows};
    /// What a cell can be: one that it fits in, one that it stands in, and one with no ground far below.
    static constexpr unsigned roomy = 1;
    static constexpr unsigned firm = 2;
    static constexpr unsigned deadly = 4;

    bool has(Cell cell, unsigned quality) const {
        return cell.y >= -skyRows && (room_[cell + margin] & quality) != 0;
    }

    bool stands(Cell cell, const Land& land) const {
        for (int x = 0; x < size_.width; ++x)
            if (const Cell under = cell + Cell{x, size_.height};
                cell.y >= 0 && land.terrain.has(under) && footings_.isFloor[land.terrain[under]] != 0)
                return true;
        return false;
    }

    /// A wall stops it going on, and a ceiling stops it rising. Where the arc ends, it drops.
    void follow(const Arc& arc, Cell from, Links& found) const {
        Link link{from};
        bool rises = true;
        for (std::size_t index = 0;; ++index) {
            const Cell way = index < arc.size() ? arc[index] : downward;
            if (way == downward && has(link.to, firm))
                break;
            if (!has(link.to + way, roomy)) {
                if (way == downward)
                    return;
                rises = rises && way.y == 0;
            } else if (rises || way.y >= 0) {
                link.to = link.to + way;
                link.risk =
                    static_cast<std::uint8_t>(link.risk + (way.x != 0 && has(link.to, deadly) ? 1 : 0));
                if (found.passers.has(link.to))
                    found.passers[link.to] = std::min(found.passers[link.to], found.mover);
            }
        }
        if (link.to != from)
            found.links.push_back(link);
    }

    Size size_;
    const Footings& footings_;
    std::vector<Arc> arcs_;
    /// Of the land, with a margin all round.
    Mask room_;
};

} // namespace

std::unique_ptr<Gait> leapingGait(const Rulebook& rules, KindId traveller, const Footings& footings) {
    return std::make_unique<Leaping>(rules, traveller, footings);
}

} // namespace understudy::levels
