#include "learning/playtest/goals/airways.h"

#include "core/actions/verb.h"
#include "core/engine/gravity.h"
#include "core/model/lists.h"

#include <cmath>
#include <limits>

namespace understudy::bots {
namespace {

constexpr int tenthsPerMove = 10;
constexpr int uncharted = std::numeric_limits<int>::max();

/// In whole cells. It is 0 if the keys can also lift it in some other way.
int highestJumpOf(KindId kind, const Rulebook& rules) {
    int thousandths = 0;
    bool flies = false;
    for (const Rule* rule : rules.all(Cause::Press))
        forEachAction(*rule, [&](const Action& action) {
            if (!rules.covers(action.role.group, kind))
                return;
            if (action.verb->aspect != Aspect::Impulse) {
                flies = flies || action.verb == &verbs::thrust ||
                        (action.verb->movesIt() && wayOf(rule->trigger.key).y < 0);
                return;
            }
            const auto footing = static_cast<Footing>(std::get<int>(action.values.back()));
            flies = flies || footing == Footing::Anywhere;
            thousandths = std::max(thousandths, std::get<int>(action.values.front()) *
                                                    (footing == Footing::Double ? 2 : 1));
        });
    return flies ? 0 : thousandths / milliCellsPerCell;
}

} // namespace

Airways::Airways(const World& start, const Rulebook& rules, KindId traveller, std::span<const Thing> targets)
    : start_(start), rules_(rules), kind_(rules.kind(traveller)) {
    constexpr int mostPerches = 1 << 21;
    constexpr int mostLift = 16;
    const Area board = start.area();
    if (kind_.falls()) {
        climbCost_ = rules.traits(traveller).steered ? tenthsPerMove / 2 : 3 * tenthsPerMove;
        const int jump = std::min(highestJumpOf(traveller, rules), mostLift);
        fullLift_ = board.right() * board.bottom() * (jump + 1) <= mostPerches ? jump : 0;
    }
    costs_.assign(indexOf({{0, board.bottom()}}), uncharted);
    for (const Thing& target : targets) {
        const Area area = target.area();
        const Area touching = Area::between(area.at - Cell{kind_.size.width - 1, kind_.size.height - 1},
                                            {area.right() - 1, area.bottom() - 1});
        forEachCell(touching.sharedWith(board), [&](Cell cell) {
            for (int lift = 0; lift <= fullLift_; ++lift)
                reach({cell, lift}, 0);
        });
    }
}

std::size_t Airways::indexOf(Perch perch) const {
    const int cell = (perch.cell.y * start_.area().right()) + perch.cell.x;
    const int index = (cell * (fullLift_ + 1)) + perch.lift;
    return static_cast<std::size_t>(index);
}

Airways::Perch Airways::perchAt(std::size_t index) const {
    const int cell = static_cast<int>(index) / (fullLift_ + 1);
    const int width = start_.area().right();
    return {{cell % width, cell / width}, static_cast<int>(index) % (fullLift_ + 1)};
}

Airways::Perch Airways::perchOf(Cell cell, Fixed rising) const {
    const Cell onBoard = start_.area().fit({cell, {}});
    if (fullLift_ == 0 || roomAt(onBoard).onFloor)
        return {onBoard, fullLift_};
    const double speed = realOf(std::max(rising, 0));
    const double height = speed * speed / (2 * realOf(gravityOn(kind_)));
    return {onBoard, static_cast<int>(std::min<double>(std::round(height), fullLift_))};
}

Airways::Room Airways::roomAt(Cell cell) const {
    const auto isFirm = [&](const Thing& thing) {
        return rules_.kind(thing.kind).solid && !canTravel(thing.kind, rules_);
    };
    Room room;
    start_.resting.forEachIn({cell, kind_.size}, [&](const Thing& thing) {
        room.inWall = room.inWall || (isFirm(thing) && !rules_.kind(thing.kind).oneWay);
    });
    start_.resting.forEachIn({cell + Cell{0, kind_.size.height}, {kind_.size.width, 1}},
                             [&](const Thing& thing) { room.onFloor = room.onFloor || isFirm(thing); });
    return room;
}

int Airways::liftAfter(int lift, Cell way, Room there) const {
    if (there.onFloor)
        return fullLift_;
    return way.y > 0 ? 0 : std::max(lift - 1, 0);
}

int Airways::costOf(int lift, Cell way, Room there) const {
    constexpr int diagonal = 14;
    constexpr int throughWall = 30 * tenthsPerMove;
    constexpr int beyondJump = 5 * tenthsPerMove;
    const int cost = (way.isDiagonal() ? diagonal : tenthsPerMove) + (there.inWall ? throughWall : 0);
    const bool isSpent = fullLift_ > 0 && lift == 0;
    if (way.y < 0)
        return cost + (isSpent ? beyondJump : climbCost_);
    return cost + (isSpent && way.y == 0 ? tenthsPerMove / 2 : 0);
}

void Airways::reach(Perch perch, int cost) {
    if (int& known = costs_[indexOf(perch)]; cost < known) {
        known = cost;
        open_.push({cost, indexOf(perch)});
    }
}

void Airways::spreadFrom(Perch perch, int cost) {
    const Room room = roomAt(perch.cell);
    for (const Cell way : eightWays)
        if (start_.area().contains({perch.cell - way, {}}))
            for (int lift = 0; lift <= fullLift_; ++lift)
                if (liftAfter(lift, way, room) == perch.lift)
                    reach({perch.cell - way, lift}, cost + costOf(lift, way, room));
}

bool Airways::prepare() {
    constexpr int perchesAtATime = 1000;
    for (int done = 0; done < perchesAtATime && !open_.empty(); ++done) {
        const auto [cost, index] = open_.top();
        open_.pop();
        if (cost == costs_[index])
            spreadFrom(perchAt(index), cost);
    }
    return open_.empty();
}

std::optional<int> Airways::movesFrom(Cell cell, Fixed rising) const {
    const int cost = costs_[indexOf(perchOf(cell, rising))];
    return cost == uncharted ? std::nullopt : std::optional(cost / tenthsPerMove);
}

std::vector<Cell> Airways::wayFrom(Cell cell, std::size_t cells) const {
    std::vector<Cell> way;
    Perch here = perchOf(cell, 0);
    const auto perchAfter = [&](Cell step) {
        return Perch{here.cell + step, liftAfter(here.lift, step, roomAt(here.cell + step))};
    };
    const auto leadsOn = [&](Cell step) {
        return start_.area().contains({here.cell + step, {}}) &&
               costs_[indexOf(perchAfter(step))] ==
                   costs_[indexOf(here)] - costOf(here.lift, step, roomAt(here.cell + step));
    };
    while (const Cell* step = way.size() < cells ? findIf(eightWays, leadsOn) : nullptr) {
        here = perchAfter(*step);
        way.push_back(here.cell);
    }
    return way;
}

std::size_t Airways::bytes() const {
    return (costs_.capacity() * sizeof(int)) + (3 * open_.size() * sizeof(Reached));
}

} // namespace understudy::bots
