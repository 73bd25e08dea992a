#include "core/engine/pursuit.h"

#include "core/actions/conditions.h"
#include "core/actions/verb.h"
#include "core/model/lists.h"
#include <queue>
#include <tuple>

namespace understudy {
namespace {

/// A chaser finds its way round whatever lies within this many cells of it.
constexpr int sight = 64;
/// Nearer than this, a thing that flees will turn round.
constexpr int alarmHops = 6;

/// Some of `fourWays`, a bit each.
using WaySet = unsigned;
constexpr WaySet everyWay = 0b1111;

constexpr WaySet bitOfWay(Cell way) {
    for (std::size_t index = 0; index < fourWays.size(); ++index)
        if (fourWays.at(index) == way)
            return 1U << index;
    return 0;
}

std::vector<Cell> waysIn(WaySet set) {
    std::vector<Cell> ways;
    for (const Cell way : fourWays)
        if ((set & bitOfWay(way)) != 0)
            ways.push_back(way);
    return ways;
}

/// In a crowd it says no, since finding out would cost more than it saves.
bool nothingAwakeIsSolid(const Scene& scene) {
    constexpr std::size_t few = 24;
    const std::vector<Object>& awake = scene.world().awake;
    return awake.size() <= few &&
           !anyOf(awake, [&](const Object& object) { return scene.rules().kind(object.kind).solid; });
}

class Pursuer {
public:
    Pursuer(Scene& scene, const Object& object)
        : scene_(scene), self_(object.thing()), heading_(object.drive.heading),
          tracks_(object.drive.pursuit == Pursuit::Track), group_(object.drive.quarry),
          onlySceneryBlocks_(nothingAwakeIsSolid(scene)) {}

    Cell wander();
    Cell flee();
    Cell chase();

private:
    Thing placedAt(Cell cell) const {
        Thing thing = self_;
        thing.position = Point::of(cell);
        return thing;
    }

    bool isClear(Area area) const;
    WaySet openWays(Cell from, WaySet among = everyWay) const;
    WaySet waysOfQuarry(const Rule& rule, const Thing& standIn) const;
    bool isTrap(Cell cell) const;
    WaySet fallFrom(Cell from) const;
    WaySet movesFrom(Cell from, WaySet among) const;
    Cell search() const;

    Scene& scene_;
    Thing self_;
    Cell heading_;
    bool tracks_;
    Group group_;
    Thing quarry_;
    bool onlySceneryBlocks_;
};

bool Pursuer::isClear(Area area) const {
    bool clear = scene_.world().area().contains(area);
    const auto look = [&](const Thing& thing) {
        clear = clear &&
                (!scene_.rules().kind(thing.kind).solid || thing.id == self_.id || thing.id == quarry_.id);
    };
    if (onlySceneryBlocks_)
        scene_.world().resting.forEachIn(area, look);
    else
        scene_.forEachIn(area, look);
    return clear;
}

WaySet Pursuer::openWays(Cell from, WaySet among) const {
    WaySet open = 0;
    for (const Cell way : fourWays)
        if ((among & bitOfWay(way)) != 0 && isClear({from + way, self_.size}))
            open |= bitOfWay(way);
    return open;
}

/// The fixed ways in which the rule would send the quarry, if that were where `standIn` is.
WaySet Pursuer::waysOfQuarry(const Rule& rule, const Thing& standIn) const {
    const Event event{rule.trigger.cause, standIn};
    const Case* branch = caseFor(rule, {event, scene_, &standIn});
    WaySet ways = 0;
    for (const Action& action : branch ? std::span(branch->outcomes.front()) : std::span<const Action>()) {
        const bool moves = action.verb == &verbs::step || action.verb == &verbs::go;
        if (moves && scene_.rules().covers(groupOf(action.role, rule.trigger), quarry_.kind))
            ways |= bitOfWay(std::get<Way>(action.values.front()).direction);
    }
    return ways;
}

/// A chaser goes by the board as it knew it, and so walks into a hole that has been dug.
bool Pursuer::isTrap(Cell cell) const {
    bool trap = false;
    scene_.forEachIn({cell, self_.size}, [&](const Thing& thing) {
        trap = trap ||
               (scene_.rules().kind(thing.formerKind).solid && !scene_.rules().traits(thing.kind).mobile);
    });
    return trap;
}

/// The way that a pattern would take the quarry from there, whatever keys were pressed.
WaySet Pursuer::fallFrom(Cell from) const {
    const Rule* pattern = tracks_ ? scene_.rules().forPattern(quarry_.kind) : nullptr;
    return pattern ? waysOfQuarry(*pattern, placedAt(from)) : 0;
}

WaySet Pursuer::movesFrom(Cell from, WaySet among) const {
    if (!tracks_)
        return openWays(from, among);
    const WaySet open = openWays(from);
    if (const WaySet fall = fallFrom(from) & open; fall != 0 && !isTrap(from + waysIn(fall).front()))
        return fall & among;
    WaySet keyed = 0;
    for (const Rule* rule : scene_.rules().all(Cause::Press))
        keyed |= waysOfQuarry(*rule, placedAt(from));
    return keyed & open & among;
}

/// A*, to the quarry or else to the nearest cell that can be reached.
Cell Pursuer::search() const {
    struct Node {
        int estimate = 0;
        int left = 0;
        Cell cell;
        Cell firstHop;

        bool operator<(const Node& other) const {
            return std::tie(other.estimate, other.left, other.cell, other.firstHop) <
                   std::tie(estimate, left, cell, firstHop);
        }
    };

    const Size board = scene_.world().area().size;
    const Size size{std::min(board.width, 2 * sight), std::min(board.height, 2 * sight)};
    const Area window{scene_.world().area().fit({self_.cell() - Cell{sight, sight}, size}), size};
    std::vector<bool> seen(static_cast<std::size_t>(size.width * size.height));
    const auto indexOf = [&](Cell cell) {
        const int index = ((cell.y - window.at.y) * size.width) + cell.x - window.at.x;
        return static_cast<std::size_t>(index);
    };
    const auto hopsLeft = [&](Cell cell) { return hopsBetween({cell, self_.size}, quarry_.area()); };

    Node best{hopsLeft(self_.cell()), hopsLeft(self_.cell()), self_.cell(), {}};
    std::priority_queue<Node> open;
    for (open.push(best); !open.empty() && best.left > 0;) {
        const Node node = open.top();
        open.pop();
        if (seen[indexOf(node.cell)])
            continue;
        seen[indexOf(node.cell)] = true;
        best = node.left < best.left ? node : best;
        WaySet fresh = 0;
        for (const Cell way : fourWays)
            if (window.contains({node.cell + way, {}}) && !seen[indexOf(node.cell + way)])
                fresh |= bitOfWay(way);
        const WaySet moves = movesFrom(node.cell, fresh);
        for (const Cell way : fourWays) {
            const Cell next = node.cell + way;
            if ((moves & bitOfWay(way)) != 0)
                open.push({node.estimate - node.left + 1 + hopsLeft(next), hopsLeft(next), next,
                           node.firstHop.isZero() ? way : node.firstHop});
        }
    }
    return best.firstHop;
}

Cell Pursuer::wander() {
    const WaySet open = openWays(self_.cell());
    const WaySet onward = open & ~bitOfWay(-heading_);
    const std::vector<Cell> ways = waysIn(onward != 0 ? onward : open);
    if (ways.size() < 2)
        return ways.empty() ? Cell{} : ways.front();
    return ways[scene_.draw(ways.size())];
}

Cell Pursuer::flee() {
    const Thing danger = scene_.nearest(group_, self_);
    if (!danger.exists())
        return wander();
    WaySet open = openWays(self_.cell());
    if (const WaySet onward = open & ~bitOfWay(-heading_);
        onward != 0 && hopsBetween(self_.area(), danger.area()) > alarmHops)
        open = onward;
    Cell best;
    int furthest = -1;
    for (const Cell way : waysIn(open))
        if (const Cell apart = self_.cell() + way - danger.cell(); dot(apart, apart) > furthest) {
            furthest = dot(apart, apart);
            best = way;
        }
    return best;
}

Cell Pursuer::chase() {
    quarry_ = scene_.nearest(group_, self_);
    if (!quarry_.exists())
        return {};
    const WaySet open = openWays(self_.cell());
    // It makes up its mind where ways meet, and keeps to it along a corridor.
    const bool inCorridor = !tracks_ && (open & bitOfWay(-heading_)) != 0;
    const WaySet forced = inCorridor ? open & ~bitOfWay(-heading_) : fallFrom(self_.cell()) & open;
    const bool isOnly = forced != 0 && (forced & (forced - 1)) == 0;
    return isOnly && hopsBetween(self_.area(), quarry_.area()) > (tracks_ ? 0 : 2) ? waysIn(forced).front()
                                                                                   : search();
}

/// Along the longer side first, until the pointer is over its middle.
Cell wayToPointer(const Object& object, const World& world) {
    if (!world.pointer)
        return {};
    const Cell goal =
        world.area().fit({(object.position + *world.pointer - object.centre()).cell(), object.size});
    const Cell apart{object.drive.pursuit == Pursuit::PointerUpDown ? 0 : goal.x - object.cell().x,
                     object.drive.pursuit == Pursuit::PointerAcross ? 0 : goal.y - object.cell().y};
    if (std::abs(apart.x) >= std::abs(apart.y))
        return {std::clamp(apart.x, -1, 1), 0};
    return {0, std::clamp(apart.y, -1, 1)};
}

} // namespace

Cell wayOfPursuit(Scene& scene, const Object& object) {
    if (object.drive.followsPointer())
        return wayToPointer(object, scene.world());
    Pursuer pursuer(scene, object);
    if (object.drive.pursuit == Pursuit::Wander)
        return pursuer.wander();
    return object.drive.pursuit == Pursuit::Flee ? pursuer.flee() : pursuer.chase();
}

} // namespace understudy
