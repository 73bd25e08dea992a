#include "core/engine/pathfinder.h"

#include "core/actions/conditions.h"
#include "core/engine/hash.h"
#include "core/model/lists.h"

#include <bit>

namespace understudy {
namespace {

/// A chaser finds its way round whatever lies within this many cells of it.
constexpr int sight = 64;

/// A cell that the search has yet to visit. It is packed so that the one to visit next is the least number.
class Lead {
public:
    /// `cell` counts from the corner of what is in sight.
    Lead(int hopsMade, int hopsLeft, Cell cell, WaySet firstHop) {
        append(hopsMade + hopsLeft, 16);
        append(hopsLeft, 16);
        append(cell.y, 8);
        append(cell.x, 8);
        append(static_cast<int>(firstHop), 8);
    }

    int hopsMade() const { return field(40, 16) - hopsLeft(); }
    int hopsLeft() const { return field(24, 16); }
    Cell cell() const { return {field(8, 8), field(16, 8)}; }
    WaySet firstHop() const { return static_cast<WaySet>(field(0, 8)); }

    friend bool operator>(Lead a, Lead b) { return a.bits_ > b.bits_; }

private:
    void append(int value, unsigned width) { bits_ = (bits_ << width) | static_cast<unsigned>(value); }
    int field(unsigned from, unsigned width) const {
        return static_cast<int>((bits_ >> from) % (1U << width));
    }

    std::uint64_t bits_ = 0;
};

/// Visits each way of the set, and the set of that way alone.
template <typename Visit> void forEachWayIn(WaySet ways, Visit visit) {
    for (; ways != 0; ways &= ways - 1)
        visit(firstWayIn(ways), ways & ~(ways - 1));
}

} // namespace

Cell firstWayIn(WaySet ways) {
    return ways == 0 ? Cell{} : fourWays[static_cast<std::size_t>(std::countr_zero(ways))];
}

Pathfinder::Pathfinder(const Scene& scene, const Thing& self, const Thing& quarry, const Moveset* moveset)
    : scene_(scene), self_(self), quarry_(quarry), moveset_(moveset) {
    if (isCrowded())
        return;
    for (const Object& object : scene.world().awake)
        if (const Marks marks = marksOf(object); marks != 0 && object.exists())
            landmarks_.push_back({object.area(), marks});
}

inline Pathfinder::Marks Pathfinder::marksOf(const Thing& thing) const {
    const Rulebook& rules = scene_.rules();
    const bool isSolid = rules.kind(thing.kind).solid && thing.id != self_.id;
    Marks marks = isSolid && thing.id != quarry_.id ? blockedMark : Marks{0};
    if (!moveset_)
        return marks;
    // A chaser goes by the board as it knew it, and so walks into a hole that has been dug.
    if (rules.kind(thing.formerKind).solid && !rules.traits(thing.kind).mobile)
        marks |= trapMark;
    if (isSolid)
        marks |= Moveset::solidMark;
    for (std::size_t index = 0; index < moveset_->watched.size(); ++index)
        if (thing.id != self_.id && countsAs(moveset_->watched[index], thing.kind, rules))
            marks |= Moveset::markOfWatched(index);
    return marks;
}

/// At all that it would be over, if it were there.
Pathfinder::Marks Pathfinder::lookAt(Cell cell) const {
    const Area area{cell, self_.size};
    Marks marks = scene_.world().area().contains(area) ? knownMark : Marks{knownMark | blockedMark};
    const auto look = [&](const Thing& thing) { marks |= marksOf(thing); };
    if (isCrowded())
        scene_.forEachIn(area, look);
    else
        scene_.world().resting.forEachIn(area, look);
    for (const Landmark& landmark : landmarks_)
        if (landmark.area.overlaps(area))
            marks |= landmark.marks;
    return marks;
}

inline std::size_t Pathfinder::indexOf(Cell cell) const {
    const int index = ((cell.y - window_.at.y) * window_.size.width) + cell.x - window_.at.x;
    return static_cast<std::size_t>(index);
}

inline Pathfinder::Marks Pathfinder::marksAt(Cell cell) {
    if (!window_.contains({cell, {}}))
        return lookAt(cell);
    Marks& marks = marks_[indexOf(cell)];
    if ((marks & knownMark) == 0)
        marks |= lookAt(cell);
    return marks;
}

bool Pathfinder::holdsAt(Cell cell, const Test& test, Cause cause) const {
    Thing standIn = self_;
    standIn.position = Point::of(cell);
    return holds(test, {{cause, standIn}, scene_, &standIn});
}

WaySet Pathfinder::waysOf(const Moveset::Move& move, Cell from) {
    const auto passes = [&](const Moveset::Check& check) {
        return check.mark == 0
                   ? holdsAt(from, *check.test, move.cause)
                   : ((marksAt(from + check.test->cell) & check.mark) != 0) != check.test->negated;
    };
    for (const Moveset::Branch& branch : move.branches)
        if (allOf(branch.checks, passes))
            return branch.ways;
    return 0;
}

WaySet Pathfinder::openWays(Cell from, WaySet among) {
    WaySet open = 0;
    forEachWayIn(among,
                 [&](Cell way, WaySet bit) { open |= (marksAt(from + way) & blockedMark) == 0 ? bit : 0; });
    return open;
}

WaySet Pathfinder::fallFrom(Cell from) { return moveset_ ? waysOf(moveset_->pattern, from) : 0; }

WaySet Pathfinder::movesFrom(Cell from, WaySet among) {
    if (!moveset_)
        return openWays(from, among);
    if (const WaySet fall = openWays(from, fallFrom(from));
        fall != 0 && (marksAt(from + firstWayIn(fall)) & trapMark) == 0)
        return fall & among;
    WaySet keyed = 0;
    for (const Moveset::Move& move : moveset_->keyed)
        if ((move.ways & among) != 0)
            keyed |= waysOf(move, from);
    return openWays(from, keyed & among);
}

inline WaySet Pathfinder::unvisitedWays(Cell from) const {
    WaySet ways = 0;
    for (std::size_t index = 0; index < fourWays.size(); ++index)
        if (const Cell next = from + fourWays[index];
            window_.contains({next, {}}) && (marks_[indexOf(next)] & visitedMark) == 0)
            ways |= 1U << index;
    return ways;
}

// A*.
WaySet Pathfinder::firstHop() {
    const Area board = scene_.world().area();
    const Size size{std::min(board.size.width, 2 * sight), std::min(board.size.height, 2 * sight)};
    window_ = {board.fit({self_.cell() - Cell{sight, sight}, size}), size};
    marks_.clear();
    marks_.resize(size.cells());
    const Area goal = quarry_.area();
    const auto leadTo = [&](Cell cell, int hopsMade, WaySet first) {
        return Lead(hopsMade, hopsBetween({cell, self_.size}, goal), cell - window_.at, first);
    };

    Lead best = leadTo(self_.cell(), 0, 0);
    SmallVector<Lead, 128> leads;
    for (leads.push_back(best); !leads.empty() && best.hopsLeft() > 0;) {
        const Lead lead = leads.front();
        std::pop_heap(leads.begin(), leads.end(), std::greater<>());
        leads.pop_back();
        const Cell cell = window_.at + lead.cell();
        Marks& marks = marks_[indexOf(cell)];
        if ((marks & visitedMark) != 0)
            continue;
        marks |= visitedMark;
        best = lead.hopsLeft() < best.hopsLeft() ? lead : best;
        forEachWayIn(movesFrom(cell, unvisitedWays(cell)), [&](Cell way, WaySet bit) {
            leads.push_back(
                leadTo(cell + way, lead.hopsMade() + 1, lead.firstHop() == 0 ? bit : lead.firstHop()));
            std::push_heap(leads.begin(), leads.end(), std::greater<>());
        });
    }
    return best.firstHop();
}

std::optional<std::uint64_t> Pathfinder::hash() const {
    if (isCrowded() || (moveset_ != nullptr && !moveset_->needsOnlyMarks))
        return std::nullopt;
    const auto with = [](Hasher hasher, Area area) {
        return hasher.add(area.at).add(area.size.width, area.size.height);
    };
    const World& world = scene_.world();
    std::uint64_t sum = world.resting.treeHash();
    for (const Thing& thing : world.resting.loose())
        if (const Marks marks = marksOf(thing); marks != 0)
            sum += with({}, thing.area()).add(marks).result();
    for (const Landmark& landmark : landmarks_)
        sum += with({}, landmark.area).add(landmark.marks).result();
    return with(with(with({}, world.area()), self_.area()), quarry_.area())
        .add(sum)
        .add(quarry_.id)
        .add(moveset_ ? numberOf(quarry_.kind) + 1 : 0)
        .result();
}

} // namespace understudy
