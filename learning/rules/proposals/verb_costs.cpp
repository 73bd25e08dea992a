// On the grid a gesture shows the verbs of its aspect. Off it, one drag may be a walk, a thrust or a jump,
// and the key, the kind and physics say which.
#include "learning/rules/proposals/verb_costs.h"

#include "core/model/fixed.h"
#include "core/model/lists.h"
#include "learning/rules/habits.h"
#include "learning/rules/proposals/proposals.h"
#include "learning/rules/tosses.h"

namespace understudy {
namespace {

namespace verb_cost {
constexpr int plain = -rankCost;
constexpr int first = 0;
constexpr int sighted = rankCost / 2;
constexpr int usual = rankCost;
constexpr int second = 2 * rankCost;
constexpr int third = 3 * rankCost;
constexpr int last = 4 * rankCost;
} // namespace verb_cost

constexpr std::optional<int> costIf(bool shown, int cost) {
    return shown ? std::optional(cost) : std::nullopt;
}

bool isOwnKey(const Aim& aim, const Lesson& lesson) {
    return lesson.event.cause == Cause::Press && !aim.isAdded;
}

/// A Turn alone goes on for as long as its key is held, or if it is to keep going.
std::optional<int> turnCost(const Verb& verb, const Aim& aim, const Lesson& lesson) {
    const bool isAlone =
        allOf(lesson.sketch.traces(), [](const Trace& trace) { return trace.strokes.empty(); });
    const bool goesOn = isAlone && (isOwnKey(aim, lesson) || lesson.repeat);
    if (&verb == &verbs::spin)
        return goesOn ? verb_cost::plain : verb_cost::second;
    return costIf(&verb == &verbs::face, verb_cost::first);
}

/// What spins is pushed the way that it faces. So is what only looks as if it could, unless the keys steer
/// it.
std::optional<int> thrustCost(const Aim& aim, const Lesson& lesson) {
    constexpr double alongDegrees = 30;
    const Rulebook& rules = lesson.rules;
    if (aim.way.isZero() || !isOwnKey(aim, lesson) ||
        degreesBetween(aim.way, aim.object.bearing()) > alongDegrees)
        return std::nullopt;
    const Cell keyWay = wayOf(lesson.event.key);
    const bool isForwardKey = keyWay == Cell{0, -1};
    const bool looksTheType = rules.kind(aim.kind).turns && (isForwardKey || keyWay != aim.direction);
    // Nothing with weight faces up unless it was placed so, as a rocket is.
    const bool isUpright = aim.aspect == Aspect::Impulse && aim.object.facing.y < 0;
    const bool isLikely = isUpright || (!rules.traits(aim.kind).walks && aim.aspect != Aspect::Impulse &&
                                        (looksTheType || (isForwardKey && aim.way.y >= 0)));
    return spins(aim.kind, rules) || isLikely ? verb_cost::plain : verb_cost::third;
}

/// It is the player's, or is going that way already, so the arc's width is not the impulse's doing.
bool keepsItsWay(const Aim& aim, const Lesson& lesson) {
    if (aim.startsAfresh && !isOwnKey(aim, lesson))
        return false;
    const std::optional<Object> object = lesson.sketch.asked().find(aim.object);
    const bool isMover = aim.object.id == lesson.event.mover.id;
    const int going = (object ? object->drive.heading.x : 0) + (isMover ? lesson.event.direction.x : 0);
    return isOwnKey(aim, lesson) || lesson.rules.traits(aim.kind).steered || going * sidewaysOf(aim) > 0;
}

std::optional<int> impulseCost(const Verb& verb, const Aim& aim, const Lesson& lesson) {
    if (&verb == &verbs::jump)
        return costIf(aim.drag.toss && aim.drag.toss->height > 0, verb_cost::usual);
    if (&verb == &verbs::leap)
        return costIf(sidewaysOf(aim) != 0, keepsItsWay(aim, lesson) ? verb_cost::second : verb_cost::first);
    if (&verb == &verbs::go)
        return costIf(!aim.way.isZero(), verb_cost::third);
    return costIf(&verb == (lesson.repeat && aim.way.isZero() ? &verbs::loop : &verbs::glide),
                  verb_cost::last);
}

/// A body walks under either Done. A free thing that is to keep going does, until it is told to stop.
std::optional<int> steerCost(const Aim& aim, const Lesson& lesson) {
    const bool walks = lesson.rules.kind(aim.kind).falls();
    if (aim.way.isZero() || !isOwnKey(aim, lesson) || (walks && aim.way.y != 0))
        return std::nullopt;
    return walks || aim.aspect == Aspect::Errand ? verb_cost::first : verb_cost::second;
}

/// Any drag nears one thing or leaves another, so these are not even offered without some better reason.
bool mayPursue(const Verb& verb, const Aim& aim, const Lesson& lesson) {
    const Bearing& bearing = aim.bearing;
    const auto isPlayer = [&](const Thing& thing) {
        return thing.exists() && !takesPart(thing, lesson.event) && lesson.rules.traits(thing.kind).steered;
    };
    if (&verb == &verbs::wander)
        return bearing.isScribble || aim.drag.is(Curve::Family::Spline);
    if (&verb == &verbs::flee)
        return bearing.flees || (!aim.isAdded && isPlayer(bearing.leaves));
    return &verb == &verbs::chase && (bearing.homes || bearing.sights.exists() || isPlayer(bearing.nears));
}

std::optional<int> travelCost(const Verb& verb, const Aim& aim, const Lesson& lesson) {
    const bool isStraight = !aim.way.isZero();
    const bool goesOn = aim.aspect == Aspect::Course;
    if (&verb == &verbs::steer)
        return steerCost(aim, lesson);
    if (&verb == &verbs::aim)
        return costIf(isStraight, goesOn && aim.bearing.aims ? verb_cost::sighted : verb_cost::third);
    if (&verb == &verbs::go)
        return costIf(isStraight && goesOn, verb_cost::usual);
    if (&verb == &verbs::step)
        return costIf(isStraight && !goesOn, verb_cost::usual);
    if (&verb == &verbs::loop)
        return costIf(goesOn && (!isStraight || lesson.event.cause == Cause::Start), verb_cost::second);
    if (&verb == &verbs::glide)
        return costIf(!goesOn || !lesson.repeat, goesOn ? verb_cost::last : verb_cost::second);
    return costIf(goesOn && mayPursue(verb, aim, lesson), verb_cost::first);
}

} // namespace

std::optional<int> costOfVerb(const Verb& verb, const Aim& aim, const Lesson& lesson) {
    if (aim.followsPointer || &verb == &verbs::follow)
        return costIf(aim.followsPointer && &verb == &verbs::follow, verb_cost::first);
    if (&verb == &verbs::lay)
        return costIf(aim.aspect == Aspect::Arrival && showsInk(aim.object, lesson), verb_cost::plain);
    if (!aim.isFreeMotion())
        return costIf(verb.aspect == aim.aspect && verb.worksOn(Motion::Grid), verb.rank * rankCost);
    if (!verb.worksOn(lesson.rules.kind(aim.kind).motion))
        return std::nullopt;
    if (aim.aspect == Aspect::Facing)
        return turnCost(verb, aim, lesson);
    if (aim.drag.isStop())
        return costIf(&verb == &verbs::stop, verb_cost::first);
    if (&verb == &verbs::thrust)
        return thrustCost(aim, lesson);
    return aim.aspect == Aspect::Impulse ? impulseCost(verb, aim, lesson) : travelCost(verb, aim, lesson);
}

} // namespace understudy
