#include "core/engine/motion/walls.h"

#include "core/model/lists.h"

namespace understudy {
namespace {

using physics::Wall;

/// The side of a box that faces `outward`, with the corners that lead to it and from it.
Wall sideOf(const Hull& box, Cell outward) {
    const auto part = [&](Cell way) { return Point{way.x * box.half.x, way.y * box.half.y}; };
    const Point out = part(outward);
    const Point onward = part(turnedRight(outward));
    return {box.centre - out - onward, box.centre + out - onward, box.centre + out + onward,
            box.centre - out + onward};
}

std::uint32_t numberOfWay(Cell way) {
    return static_cast<std::uint32_t>(std::find(fourWays.begin(), fourWays.end(), way) - fourWays.begin());
}

/// A still wall is known by the line that it lies on, however much of it is in reach.
std::uint32_t nameOfLine(const Wall& wall, Cell outward) {
    const int line = dot(wall.from.cell(), outward) + (2 * limits::boardSide);
    return 0x8000'0000U | (numberOfWay(outward) << 16U) | static_cast<std::uint32_t>(line);
}

class Mason {
public:
    Mason(const Object& body, Surroundings& around, const Scene& scene)
        : around_(around), rules_(scene.rules()), hull_(hullOf(body, rules_)), reach_(hull_.reach()),
          window_(around.cells) {}

    void addBlocks();
    void addOthers();
    void addBoard(Area board);
    std::vector<Wall> take() { return std::move(walls_); }

private:
    std::size_t indexOf(Cell cell) const {
        const int index = ((cell.y - window_.at.y) * window_.size.width) + cell.x - window_.at.x;
        return static_cast<std::size_t>(index);
    }
    const Kind* faceAt(Cell cell, Cell outward) const;
    bool isInReach(Point on, Cell outward, Point move = {}) const;
    void addRun(Cell first, Cell outward);
    void addBox(const Fixture& fixture);
    void addPiece(std::size_t index);
    void add(Wall wall, const Fixture& fixture, std::uint32_t side);

    Surroundings& around_;
    const Rulebook& rules_;
    Hull hull_;
    Point reach_;
    Area window_;
    /// For each cell of the window, the kind of block in it.
    std::vector<const Kind*> blocks_;
    std::vector<Wall> walls_;
};

/// The kind of the block there, if that side of it is bare.
const Kind* Mason::faceAt(Cell cell, Cell outward) const {
    const Kind* block = around_.cells.contains({cell, {}}) ? blocks_[indexOf(cell)] : nullptr;
    if (block == nullptr || (block->oneWay && outward.y >= 0))
        return nullptr;
    const Kind* cover = window_.contains({cell + outward, {}}) ? blocks_[indexOf(cell + outward)] : nullptr;
    return cover == nullptr || cover->oneWay ? block : nullptr;
}

bool Mason::isInReach(Point on, Cell outward, Point move) const {
    const Point normal = Point::of(outward);
    const Fixed ahead = along(hull_.centre - on, normal);
    return ahead > -around_.reach &&
           ahead < std::abs(along(reach_, normal)) + around_.reach + along(move, normal);
}

void Mason::addRun(Cell first, Cell outward) {
    const Cell onward = turnedRight(outward);
    const Kind* kind = faceAt(first, outward);
    if (kind == nullptr)
        return;
    const auto isAlike = [&](Cell cell) {
        const Kind* other = faceAt(cell, outward);
        return other != nullptr && other->stuff == kind->stuff;
    };
    if (isAlike(first - onward))
        return;
    Cell last = first;
    while (isAlike(last + onward))
        last = last + onward;
    const Area run = Area::between(first, last);
    Wall wall = sideOf(Hull::of(run), outward);
    if (!isInReach(wall.from, outward))
        return;
    if (faceAt(first - onward, outward) != nullptr)
        wall.before = wall.from - Point::of(onward);
    if (faceAt(last + onward, outward) != nullptr)
        wall.after = wall.to + Point::of(onward);
    wall.stuff = kind->stuff;
    wall.name = nameOfLine(wall, outward);
    walls_.push_back(wall);
    around_.sources.push_back({{}, run, -outward});
}

void Mason::addBlocks() {
    for (const Fixture& fixture : around_.fixtures) {
        if (!fixture.isBlock)
            continue;
        blocks_.resize(indexOf({window_.at.x, window_.bottom()}));
        forEachCell(fixture.thing.area().sharedWith(window_), [&](Cell cell) {
            if (const Kind*& block = blocks_[indexOf(cell)]; block == nullptr || block->oneWay)
                block = &rules_.kind(fixture.thing.kind);
        });
    }
    if (!blocks_.empty())
        forEachCell(around_.cells, [&](Cell cell) {
            if (blocks_[indexOf(cell)] != nullptr)
                for (const Cell outward : fourWays)
                    addRun(cell, outward);
        });
}

void Mason::add(Wall wall, const Fixture& fixture, std::uint32_t side) {
    wall.velocity = {fixture.move.x * ticksPerSecond, fixture.move.y * ticksPerSecond};
    wall.stuff = rules_.kind(fixture.thing.kind).stuff;
    wall.name = pushNameOf(fixture.thing.id) + 1 + side;
    walls_.push_back(wall);
    around_.sources.push_back({fixture.thing});
}

void Mason::addBox(const Fixture& fixture) {
    for (const Cell outward : fourWays)
        if (const Wall wall = sideOf(fixture.hull, outward);
            isInReach(wall.from, outward, fixture.move) &&
            (outward.y < 0 || !rules_.kind(fixture.thing.kind).oneWay))
            add(wall, fixture, numberOfWay(outward));
}

/// Both its sides. Where the line ends, its outline turns back on itself.
void Mason::addPiece(std::size_t index) {
    const auto endsOf = [&](std::size_t at) {
        const Hull& hull = around_.fixtures[at].hull;
        return std::pair(hull.centre - scaled(hull.axis, hull.half.x),
                         hull.centre + scaled(hull.axis, hull.half.x));
    };
    const auto joins = [&](std::size_t first) {
        return first + 1 < around_.fixtures.size() && around_.fixtures[first].thing.isPiece() &&
               lengthOf(endsOf(first).second - endsOf(first + 1).first) < 2 * skin;
    };
    const std::pair<Point, Point> ends = endsOf(index);
    const Point before = index > 0 && joins(index - 1) ? endsOf(index - 1).first : ends.second;
    const Point after = joins(index) ? endsOf(index + 1).second : ends.first;
    add({before, ends.first, ends.second, after, inkRadius}, around_.fixtures[index], 0);
    add({after, ends.second, ends.first, before, inkRadius}, around_.fixtures[index], 1);
}

void Mason::addOthers() {
    for (std::size_t index = 0; index < around_.fixtures.size(); ++index) {
        const Fixture& fixture = around_.fixtures[index];
        if (fixture.isBlock || gapOf(hull_, fixture.hull).width > around_.reach + lengthOf(fixture.move))
            continue;
        const Point centre = fixture.hull.centre;
        if (fixture.thing.isPiece())
            addPiece(index);
        else if (fixture.hull.half.isZero())
            add({centre, centre, centre, centre, fixture.hull.radius}, fixture, 0);
        else
            addBox(fixture);
    }
}

void Mason::addBoard(Area board) {
    if (board.contains(around_.cells))
        return;
    const Hull inside = Hull::of(board);
    for (const Cell side : fourWays) {
        const Point on = sideOf(inside, side).from;
        // However far beyond it a body has been pushed, the wall is behind its middle.
        const Fixed ahead = std::max(along(on - hull_.centre, Point::of(side)), fixedOne / 32);
        const Fixed half = std::max(reach_.x, reach_.y) + around_.reach + fixedOne;
        if (ahead >= std::abs(along(reach_, Point::of(side))) + around_.reach)
            continue;
        Wall wall = sideOf({hull_.centre + scaled(Point::of(side), ahead + half), {half, half}}, -side);
        wall.name = nameOfLine(wall, -side);
        walls_.push_back(wall);
        around_.sources.push_back({{}, std::nullopt, side});
    }
}

} // namespace

std::vector<physics::Wall> wallsRound(const Object& body, Surroundings& around, const Scene& scene) {
    around.sources.clear();
    Mason mason(body, around, scene);
    mason.addBlocks();
    mason.addOthers();
    const Size board = scene.world().area().size;
    const int above = scene.rules().kind(body.kind).falls() ? headroom : 0;
    mason.addBoard({{0, -above}, {board.width, board.height + above}});
    return mason.take();
}

std::vector<Thing> thingsAt(const WallSource& source, const Hull& body, const Surroundings& around) {
    // A toe on a spike, which the picture hardly shows, is not standing on it.
    constexpr Fixed least = fixedOne / 8;
    if (!source.run)
        return {source.thing};
    const Point sideways = Point::of(turnedRight(source.side));
    const Fixed own = body.reachAlong(sideways);
    std::vector<std::pair<Fixed, const Thing*>> against;
    against.reserve(around.fixtures.size());
    for (const Fixture& fixture : around.fixtures)
        if (fixture.thing.area().overlaps(*source.run) && fixture.isBlock)
            against.emplace_back(own + fixture.hull.reachAlong(sideways) -
                                     std::abs(along(fixture.hull.centre - body.centre, sideways)),
                                 &fixture.thing);
    std::vector<Thing> things;
    while (!against.empty()) {
        const auto most = *std::max_element(against.begin(), against.end(),
                                            [](const auto& a, const auto& b) { return a.first < b.first; });
        things.push_back(*most.second);
        std::erase_if(against, [&](const auto& each) {
            return each.second->kind == most.second->kind || each.first < std::min(least, own);
        });
    }
    return things;
}

} // namespace understudy
