// Directions off the grid, most general first. No hand is exact here, so several may fit, and the order
// matters more.
#include "core/model/fixed.h"
#include "core/model/lists.h"
#include "learning/rules/casting.h"
#include "learning/rules/habits.h"
#include "learning/rules/proposals/proposals.h"
#include "learning/rules/tosses.h"

#include <cmath>

namespace understudy {
namespace {

namespace angle_cost {
constexpr int asPlaced = -4;
constexpr int onward = -3;
constexpr int fanned = -2;
constexpr int obvious = -1;
constexpr int fromEvent = 0;
constexpr int steered = 1;
constexpr int fixedIfAtRest = 1;
constexpr int alongCourse = 2;
constexpr int turn = 3;
/// Nothing like a reflection, and off something that can steer.
constexpr int wildlySteered = 4;
constexpr int roughBounce = 5;
constexpr int roughlySteered = 6;
constexpr int fixed = 7;
constexpr int unlikely = 8;
} // namespace angle_cost

/// The turn from one direction to the other, to the nearest that a person would name.
int neatTurn(Point from, Point to) {
    constexpr int step = 15;
    return step *
           static_cast<int>(std::lround(realOf(withinHalfTurn(degreesOf(to) - degreesOf(from))) / step));
}

Point goingOf(const Aim& aim, const Lesson& lesson) {
    if (aim.object.id == lesson.event.mover.id && !lesson.event.direction.isZero())
        return courseOf(lesson.event);
    const std::optional<Object> object = lesson.sketch.asked().find(aim.object);
    if (object && !object->drive.heading.isZero())
        return object->drive.exactHeading();
    return aim.object.facing.isZero() ? Point{} : aim.object.bearing();
}

/// Where a thing is hit matters only if it can be told from the next one: a paddle, and not a tile of a wall.
bool canSteer(const Thing& bat, const Rulebook& rules) {
    return bat.exists() && !bat.isPiece() && (bat.size != Size{} || rules.traits(bat.kind).mobile);
}

void addBounces(std::vector<Proposal>& ways, const Aim& aim, Point going, const Lesson& lesson) {
    constexpr double sameDegrees = 18;
    constexpr double wildDegrees = 60;
    const Event& event = lesson.event;
    const bool isMover = aim.object.id == event.mover.id;
    const Point normal = normalOf(event);
    const double miss = degreesBetween(aim.way, reflected(going, normal));
    ways.push_back({Way{Way::From::Bounce}, angle_cost::fromEvent, angle_cost::roughBounce});
    const Thing& bat = isMover ? event.other : event.mover;
    if (!canSteer(bat, lesson.rules) || lesson.rules.kind(aim.kind).falls())
        return;
    const bool isMirrored = miss <= sameDegrees;
    ways.push_back({Way{Way::From::Steered}, isMirrored ? angle_cost::steered : angle_cost::obvious,
                    miss > wildDegrees ? angle_cost::wildlySteered : angle_cost::roughlySteered});
}

/// A shot goes the way that the shooter faces, and splinters fly off from the way that the blow went.
void addNewcomerWays(std::vector<Proposal>& ways, const Aim& aim, const Rehearsal& rehearsal) {
    const Lesson& lesson = rehearsal.lesson();
    const Thing shooter = anchorOf(rehearsal.makerOf(aim), aim.object.area(), lesson);
    if (shooter.exists()) {
        const bool aims = firesAhead(shooter, lesson.rules) && !isContact(lesson.event.cause);
        ways.push_back({Way{Way::From::Onward}, aims ? angle_cost::onward : angle_cost::unlikely});
        if (const int slant = neatTurn(shooter.bearing(), aim.way); aims && spins(shooter.kind, lesson.rules))
            ways.push_back({Way{Way::From::Onward, {}, slant}, angle_cost::fanned});
    }
    const auto splinters = std::ranges::count_if(lesson.sketch.traces(), [&](const Trace& trace) {
        return trace.added && !trace.deleted && trace.after.kind == aim.kind;
    });
    if (splinters > 1 && !lesson.event.direction.isZero() && !lesson.rules.kind(aim.kind).falls())
        ways.push_back(
            {Way{Way::From::Mover, {}, neatTurn(courseOf(lesson.event), aim.way)}, angle_cost::fanned});
}

std::vector<Proposal> proposeBearings(const Aim& aim, const Lesson& lesson) {
    const bool setsUp = aim.startsAfresh || lesson.event.cause == Cause::Start;
    std::vector<Proposal> ways{{fixedWayOf(aim.way), setsUp ? angle_cost::obvious : angle_cost::fixed}};
    for (const Way::From from : {Way::From::Reverse, Way::From::TurnRight, Way::From::TurnLeft})
        ways.push_back({Way{from}, angle_cost::turn});
    if (const int slant = neatTurn(aim.object.bearing(), aim.way); slant % 90 != 0)
        ways.push_back({Way{Way::From::Onward, {}, slant}, angle_cost::turn});
    return ways;
}

void addTurns(std::vector<Proposal>& ways, const Aim& aim, Point going, const Lesson& lesson) {
    constexpr double headOnDegrees = 20;
    const Point normal = normalOf(lesson.event);
    const bool isCorner = normal.x != 0 && normal.y != 0;
    const bool glances =
        takesPart(aim.object, lesson.event) && !normal.isZero() &&
        (isCorner ||
         degreesBetween(going, aim.object.id == lesson.event.mover.id ? normal : -normal) > headOnDegrees);
    ways.push_back({Way{Way::From::Onward}, angle_cost::alongCourse});
    ways.push_back({Way{Way::From::Reverse}, angle_cost::alongCourse});
    if (lesson.rules.kind(aim.kind).falls())
        return;
    const bool turns =
        !glances && travelsOnBothAxes(aim.kind, lesson.rules, {nearestWay(going), aim.direction});
    for (const Way::From from : {Way::From::TurnRight, Way::From::TurnLeft})
        ways.push_back({Way{from}, turns ? angle_cost::turn : angle_cost::unlikely});
    if (going.x != 0 && going.y != 0)
        for (const Way::From from : {Way::From::FlipAcross, Way::From::FlipUpDown})
            ways.push_back({Way{from}, isCorner ? angle_cost::unlikely : angle_cost::turn});
}

} // namespace

std::vector<Proposal> proposeFreeWays(const Verb& verb, const Aim& shown, const Role& role,
                                      const Rehearsal& rehearsal) {
    const Lesson& lesson = rehearsal.lesson();
    const Event& event = lesson.event;
    Aim aim = shown;
    if (&verb == &verbs::leap)
        aim.way = {sidewaysOf(aim) * fixedOne, 0};
    if (aim.aspect == Aspect::Facing)
        return proposeBearings(aim, lesson);
    if (&verb == &verbs::steer)
        return {{Way{Way::From::Fixed, aim.direction}}};

    const bool isMover = aim.object.id == event.mover.id;
    const bool underWay = wasMoving(aim.object, lesson.sketch) || (isMover && !event.direction.isZero());
    int fixedCost = underWay ? angle_cost::fixed : angle_cost::fixedIfAtRest;
    if (aim.startsAfresh || (event.cause == Cause::Press && wayOf(event.key) == aim.direction))
        fixedCost = angle_cost::obvious;
    std::vector<Proposal> ways{{fixedWayOf(aim.way), fixedCost}};
    if (!isMover && !event.direction.isZero())
        ways.push_back({Way{Way::From::Mover}, underWay ? angle_cost::turn : angle_cost::fromEvent});
    if (aim.isAdded)
        addNewcomerWays(ways, aim, rehearsal);
    const Point going = aim.isAdded ? Point{} : goingOf(aim, lesson);
    if (going.isZero())
        return ways;
    // The maker placed it facing that way, and others of its kind may face another.
    if (event.cause == Cause::Start && !underWay)
        ways.push_back({Way{Way::From::Onward}, angle_cost::asPlaced});
    const bool met = role.who == Role::Who::Mover || role.who == Role::Who::Other;
    if (met && underWay && along(going, isMover ? normalOf(event) : -normalOf(event)) > 0)
        addBounces(ways, aim, going, lesson);
    addTurns(ways, aim, going, lesson);
    return ways;
}

} // namespace understudy
