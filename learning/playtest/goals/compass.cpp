#include "learning/playtest/goals/compass.h"

#include "core/model/fixed.h"
#include "core/model/lists.h"
#include "learning/playtest/goals/goals.h"

#include <limits>

namespace understudy::bots {
namespace {

constexpr int tenthsPerMove = 10;
constexpr int uncharted = std::numeric_limits<int>::max();

bool canTravel(KindId kind, const Rulebook& rules) {
    return rules.traits(kind).mobile || rules.kind(kind).motion == Motion::Physical;
}

std::vector<KindId> travellersAmong(Group group, const Rulebook& rules) {
    std::vector<KindId> kinds = kindsOf(group, rules);
    std::erase_if(kinds, [&](KindId kind) { return !canTravel(kind, rules); });
    return kinds;
}

/// The same meeting, with the side that travels as its subject.
Goal travellerFirst(Goal goal, const Rulebook& rules) {
    if (goal.sort == Goal::Sort::Meet && travellersAmong(goal.subject, rules).empty())
        std::swap(goal.subject, goal.other);
    return goal;
}

/// The first goal, or means to one, that is about something that travels.
std::optional<Goal> journeyIn(const Rulebook& rules) {
    std::vector<Goal> goals;
    for (const Victory& victory : victoriesOf(rules))
        goals.insert(goals.end(), victory.goals.rbegin(), victory.goals.rend());
    for (std::size_t index = 0, ends = goals.size(); index < goals.size(); ++index) {
        Goal goal = travellerFirst(goals[index], rules);
        if (goal.sort != Goal::Sort::Clear && !travellersAmong(goal.subject, rules).empty()) {
            // What is met on the way to a win is used up, so the way to it does not last.
            goal.other = index < ends ? goal.other : Group{};
            return goal;
        }
        if (index < ends)
            for (const Goal& means : meansTo(goal, rules))
                addOnce(goals, means);
    }
    return std::nullopt;
}

} // namespace

Compass::Compass(const Challenge& challenge, const Guide& guide) : challenge_(challenge), guide_(guide) {
    const Rulebook& rules = challenge.rules();
    const std::optional<Goal> journey = journeyIn(rules);
    if (!journey) {
        travellers_ = rules.game().liveKinds();
        std::erase_if(travellers_, [&](KindId kind) { return !canTravel(kind, rules); });
        return;
    }
    travellers_ = travellersAmong(journey->subject, rules);
    const Kind& kind = rules.kind(travellers_.front());
    size_ = kind.size;
    if (kind.falls())
        climbCost_ = rules.traits(travellers_.front()).steered ? tenthsPerMove / 2 : 3 * tenthsPerMove;
    if (journey->sort == Goal::Sort::Meet && (kind.motion != Motion::Grid || challenge.repertoire().draws) &&
        travellersAmong(journey->other, rules).empty())
        aimAt(journey->other);
}

void Compass::aimAt(Group targets) {
    const World& start = challenge_.start();
    for (const KindId kind : kindsOf(targets, challenge_.rules()))
        for (const Thing& target : start.thingsOf(kind)) {
            costs_.resize(indexOf({0, start.area().bottom()}), uncharted);
            const Area area = target.area();
            const Area touching = Area::between(area.at - Cell{size_.width - 1, size_.height - 1},
                                                {area.right() - 1, area.bottom() - 1});
            forEachCell(touching.sharedWith(start.area()), [&](Cell cell) {
                if (std::exchange(costs_[indexOf(cell)], 0) != 0)
                    open_.push({0, cell});
            });
        }
}

std::size_t Compass::indexOf(Cell cell) const {
    return static_cast<std::size_t>((cell.y * challenge_.start().area().size.width) + cell.x);
}

/// A wall is only dear, since a rule may yet break it or open it.
int Compass::costOfEntering(Cell cell) const {
    constexpr int throughWall = 30 * tenthsPerMove;
    bool isWall = false;
    challenge_.start().resting.forEachIn({cell, size_}, [&](const Thing& thing) {
        const Kind& kind = challenge_.rules().kind(thing.kind);
        isWall = isWall || (kind.solid && !kind.oneWay && !canTravel(thing.kind, challenge_.rules()));
    });
    return isWall ? throughWall : 0;
}

int Compass::costOfGoing(Cell way) const {
    constexpr int diagonal = 14;
    return (way.isDiagonal() ? diagonal : tenthsPerMove) + (way.y < 0 ? climbCost_ : 0);
}

bool Compass::prepare() {
    constexpr int cellsAtATime = 2000;
    for (int done = 0; done < cellsAtATime && !open_.empty(); ++done) {
        const auto [cost, cell] = open_.top();
        open_.pop();
        if (cost > costs_[indexOf(cell)])
            continue;
        const int entered = cost + costOfEntering(cell);
        for (const Cell way : eightWays)
            if (const Cell from = cell - way;
                isOnBoard(from) && entered + costOfGoing(way) < costs_[indexOf(from)]) {
                costs_[indexOf(from)] = entered + costOfGoing(way);
                open_.push({costs_[indexOf(from)], from});
            }
    }
    return open_.empty();
}

int Compass::costFrom(const Thing& traveller) const {
    return costs_.empty() ? uncharted
                          : costs_[indexOf(challenge_.start().area().fit({traveller.cell(), {}}))];
}

std::optional<Thing> Compass::travellerIn(const World& world) const {
    std::optional<Thing> nearest;
    const auto consider = [&](const Thing& thing) {
        if (!nearest || std::pair(costFrom(thing), thing.id) < std::pair(costFrom(*nearest), nearest->id))
            nearest = thing;
        return false;
    };
    for (const Object& object : world.awake)
        if (contains(travellers_, object.kind))
            consider(object);
    if (!nearest)
        for (const KindId kind : travellers_)
            world.resting.anyOfKind(kind, consider);
    return nearest;
}

Estimate Compass::estimate(const World& world) const {
    Estimate estimate = guide_.estimate(world);
    if (estimate.tasks > 0 || costs_.empty())
        return estimate;
    if (const std::optional<Thing> traveller = travellerIn(world);
        traveller && costFrom(*traveller) != uncharted)
        estimate.moves = costFrom(*traveller) / tenthsPerMove;
    return estimate;
}

std::vector<Spot> Compass::wayOf(const Thing& traveller, std::size_t cells) const {
    std::vector<Spot> way;
    if (costFrom(traveller) == uncharted)
        return way;
    Cell cell = challenge_.start().area().fit({traveller.cell(), {}});
    while (way.size() < cells) {
        const Cell* next = findIf(eightWays, [&](Cell step) {
            return isOnBoard(cell + step) && costs_[indexOf(cell + step)] == costs_[indexOf(cell)] -
                                                                                 costOfGoing(step) -
                                                                                 costOfEntering(cell + step);
        });
        if (next == nullptr)
            break;
        cell = cell + *next;
        way.push_back({cell.x + (size_.width / 2.0), cell.y + (size_.height / 2.0)});
    }
    return way;
}

std::size_t Compass::bytes() const {
    return (costs_.capacity() * sizeof(int)) + (2 * open_.size() * sizeof(Reached));
}

} // namespace understudy::bots
