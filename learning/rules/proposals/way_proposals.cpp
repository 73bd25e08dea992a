// Directions, most general first: from the event, from the object, fixed. Common sense bends that order.
#include "core/model/lists.h"
#include "learning/rules/casting.h"
#include "learning/rules/habits.h"
#include "learning/rules/proposals/proposals.h"

namespace understudy {
namespace {

namespace way_cost {
constexpr int asPlaced = -2;
constexpr int obvious = -1;
constexpr int fromEvent = 0;
constexpr int fixedIfAtRest = 1;
constexpr int alongCourse = 2;
constexpr int turn = 3;
constexpr int flip = 4;
constexpr int openSide = 5;
constexpr int roughBounce = 6;
constexpr int fixed = 7;
constexpr int unlikely = 8;
} // namespace way_cost

/// An arrow dragged its own way is absolute, unless its opposite turns the thing. So is a key that fills a
/// gap among others, as L does beside J.
bool isDirectionKey(const Aim& aim, const Lesson& lesson) {
    const Key key = lesson.event.key;
    if (lesson.event.cause != Cause::Press)
        return false;
    std::vector<Cell> taken;
    bool oppositeTurns = false;
    forEachWayOf(aim.object.kind, lesson.rules, [&](const Way& way, const Rule& rule) {
        if (rule.trigger.cause != Cause::Press || rule.trigger.key == key)
            return;
        if (way.from == Way::From::Fixed)
            taken.push_back(way.direction);
        else if (rule.trigger.key == oppositeOf(key))
            oppositeTurns = true;
    });
    if (!wayOf(key).isZero())
        return wayOf(key) == aim.direction && !oppositeTurns;
    return !taken.empty() && !contains(taken, aim.direction);
}

Cell courseBefore(const Aim& aim, const Lesson& lesson) {
    if (aim.object.id == lesson.event.mover.id && !lesson.event.direction.isZero())
        return lesson.event.direction;
    const std::optional<Object> object = lesson.sketch.asked().find(aim.object);
    const Cell course = object ? object->drive.course() : Cell{};
    return course.isZero() ? aim.object.facing : course;
}

/// The directions that are relative to the way it was going.
void addCourseWays(std::vector<Proposal>& ways, const Aim& aim, const Event& event, Cell course,
                   bool bothAxes) {
    const auto offer = [&](Way::From from, int cost) { ways.push_back({Way{from}, cost}); };
    offer(Way::From::Onward, way_cost::alongCourse);
    offer(Way::From::Reverse, way_cost::alongCourse);
    offer(Way::From::TurnRight, bothAxes ? way_cost::turn : way_cost::unlikely);
    offer(Way::From::TurnLeft, bothAxes ? way_cost::turn : way_cost::unlikely);
    if (course.isDiagonal()) {
        // Where a side was hit and the drag is no bounce, a flip is likelier than a quarter turn.
        offer(Way::From::FlipAcross, event.side.isZero() ? way_cost::flip : way_cost::alongCourse);
        offer(Way::From::FlipUpDown, event.side.isZero() ? way_cost::flip : way_cost::alongCourse);
    } else if (wasStopped(aim.object, event)) {
        offer(Way::From::OpenSide, bothAxes ? way_cost::openSide : way_cost::unlikely);
    }
}

/// The Turn gesture is a rotation, except where a thing is being set up.
std::vector<Proposal> proposeFacings(const Aim& aim, const Lesson& lesson) {
    const bool setsUp = aim.startsAfresh || lesson.event.cause == Cause::Start;
    std::vector<Proposal> ways{
        {Way{Way::From::Fixed, aim.direction}, setsUp ? way_cost::obvious : way_cost::fixed}};
    for (const Way::From from : {Way::From::Reverse, Way::From::TurnRight, Way::From::TurnLeft})
        ways.push_back({Way{from}, way_cost::turn});
    return ways;
}

/// A shot goes the way that the shooter faces.
void addShotWay(std::vector<Proposal>& ways, const Aim& aim, const Rehearsal& rehearsal) {
    const Lesson& lesson = rehearsal.lesson();
    const Thing shooter = anchorOf(rehearsal.makerOf(aim), aim.object.area(), lesson);
    if (shooter.exists())
        ways.insert(ways.begin(),
                    {Way{Way::From::Onward},
                     aimsBy(shooter, {1, 0}, lesson.rules) ? way_cost::obvious : way_cost::unlikely});
}

} // namespace

std::vector<Proposal> proposeWays(const Aim& aim, const Role& role, const Rehearsal& rehearsal) {
    const Lesson& lesson = rehearsal.lesson();
    if (aim.direction.isZero())
        return {};
    if (aim.aspect == Aspect::Facing)
        return proposeFacings(aim, lesson);
    const Event& event = lesson.event;
    const Cell course = courseBefore(aim, lesson);
    const bool isMover = aim.object.id == event.mover.id;
    const bool bothAxes = travelsOnBothAxes(aim.object.kind, lesson.rules,
                                            {course, aim.aspect == Aspect::Course ? aim.direction : Cell{}});
    const bool underWay = wasMoving(aim.object, lesson.sketch) || (isMover && !event.direction.isZero());

    int fixedCost =
        underWay || (bothAxes && event.cause == Cause::Press) ? way_cost::fixed : way_cost::fixedIfAtRest;
    if (aim.startsAfresh || event.cause == Cause::Pattern || isDirectionKey(aim, lesson))
        fixedCost = way_cost::obvious;
    std::vector<Proposal> ways{{Way{Way::From::Fixed, aim.direction}, fixedCost}};
    const auto offer = [&](Way::From from, int cost) { ways.push_back({Way{from}, cost}); };

    if (!isMover && !event.direction.isZero())
        offer(Way::From::Mover, wasMoving(aim.object, lesson.sketch) ? way_cost::flip : way_cost::fromEvent);
    if (aim.isAdded)
        addShotWay(ways, aim, rehearsal);
    if (course.isZero())
        return ways;
    // The maker placed it facing that way, and others of its kind may face another.
    if (event.cause == Cause::Start && !aim.isAdded && lesson.sketch.asked().tick == 0 && !underWay)
        offer(Way::From::Onward, way_cost::asPlaced);
    const bool met = role.who == Role::Who::Mover || role.who == Role::Who::Other;
    if (met && underWay && dot(course, isMover ? event.side : -event.side) > 0) {
        offer(Way::From::Bounce, way_cost::fromEvent);
        if (course.isDiagonal() && wasStopped(aim.object, event))
            ways.back().costIfClose = way_cost::roughBounce;
    }
    addCourseWays(ways, aim, event, course, bothAxes);
    return ways;
}

} // namespace understudy
