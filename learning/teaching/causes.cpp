#include "learning/teaching/causes.h"

#include "core/actions/conditions.h"
#include "core/engine/covers.h"
#include "core/engine/patterns.h"
#include "core/engine/shapes.h"
#include "core/model/lists.h"
#include "learning/rules/attribution.h"
#include "learning/rules/body_sense.h"
#include "learning/rules/showing.h"
#include "learning/rules/snap.h"
#include "learning/rules/tosses.h"
#include "learning/teaching/cards/dubbing.h"

namespace understudy {
namespace {

/// The lower, the likelier.
namespace cause_cost {
constexpr int plain = 1;
constexpr int levelStart = 2;
/// For a sound or message alone: an event at which a rule did more than move things.
constexpr int remarkable = 3;
constexpr int covered = 3;
constexpr int gone = 4;
/// An event of the very thing that was shown.
constexpr int itsOwn = 5;
constexpr int endingCount = 6;
constexpr int lifetime = 8;
constexpr int patternOnTheMove = 9;
constexpr int players = 10;
constexpr int amendment = 11;
constexpr int count = 13;
constexpr int others = 18;
constexpr int itsTimer = 19;
constexpr int timer = 20;
constexpr int remote = 24;
// These are added.
/// What a body ran into is more telling than that it then lay still, unless that was only the usual floor or
/// wall.
constexpr int atRest = 1;
constexpr int usualScenery = 3;
constexpr int answered = 2;
constexpr int letStand = 5;
constexpr int commonplace = 20;
} // namespace cause_cost

bool isAlike(const Mark& a, const Mark& b) {
    return std::tie(a.cause, a.mover, a.other, a.rule) == std::tie(b.cause, b.mover, b.other, b.rule);
}

/// It does more than move things about.
bool hasConsequence(const Rule& rule) {
    return anyAction(rule, [](const Action& action) {
        return action.verb->aspect <= Aspect::Identity || action.verb->aspect == Aspect::Removal;
    });
}

/// People pause late, and mean a round number: twentieths of a second, then tenths, then whole ones.
int roundTicks(int ticks) {
    int step = ticksPerSecond;
    if (ticks < 10 * ticksPerSecond)
        step = ticksPerSecond / (ticks < ticksPerSecond ? 20 : 10);
    return ticks < step ? ticks : ticks - (ticks % step);
}

class Detective {
public:
    Detective(const Lesson& lesson, const Timeline& past)
        : lesson_(lesson), rules_(lesson.rules), past_(past), world_(lesson.sketch.asked()),
          scene_(world_, rules_), aims_(aimsOf(lesson)),
          earlier_(past.end() > 0 ? past.worldAt(std::max<std::int64_t>(0, world_.tick - hindsightTicks))
                                  : world_) {
        for (const Aim& aim : aims_)
            if (aim.object.exists() && !aim.isAdded)
                addOnce(touched_, aim.object);
    }

    std::vector<Event> causes();

private:
    void suspect(Event event, int cost) { suspects_.emplace_back(cost, std::move(event)); }
    bool shows(Aspect aspect) const {
        return anyOf(aims_, [&](const Aim& aim) { return aim.aspect == aspect; });
    }
    bool isSteered(const Thing& thing) const { return thing.exists() && rules_.traits(thing.kind).steered; }
    bool showsBehaviour() const;
    std::int64_t birthOf(const Thing& thing) const;
    bool isUsualScenery(const Thing& thing) const;
    int extraForBody(const Event& event) const;
    int costOfEvent(const Event& event, const Mark& mark) const;
    std::optional<Event> asItIsNow(Event event, bool acted) const;

    void suspectPattern();
    void suspectStart();
    void suspectJumpKey();
    void suspectCovers();
    void suspectEvents();
    void suspectLongRest();
    void suspectCounters();
    void suspectTimers();

    const Lesson& lesson_;
    const Rulebook& rules_;
    const Timeline& past_;
    World world_;
    Scene scene_;
    std::vector<Aim> aims_;
    bool onlyRemarks_ = areAllRemarks(lesson_.sketch.gestures());
    /// As far back as a cause may lie.
    World earlier_;
    /// The things on the board that the answer does something to.
    std::vector<Thing> touched_;
    std::vector<std::pair<int, Event>> suspects_;
};

/// A chase, a patrol or the like: the way that a kind is, more than something that happens to it.
bool Detective::showsBehaviour() const {
    return !touched_.empty() && allOf(aims_, [](const Aim& aim) {
        return aim.aspect == Aspect::Course && !aim.isAdded && !aim.path.empty() &&
               (aim.bearing.isPursuit() || endOf(aim.path).isZero());
    });
}

/// The tick in which it came to be what it is; 0 if the level began with it so.
std::int64_t Detective::birthOf(const Thing& thing) const {
    return past_.since(world_.tick, [&](const World& world) {
        const std::optional<Object> found = world.find(thing);
        return found && found->kind == thing.kind;
    });
}

void Detective::suspectPattern() {
    const bool isWhim = anyOf(aims_, [](const Aim& aim) {
        return aim.all || aim.anyOne || aim.where || aim.aspect == Aspect::Pace ||
               (aim.isAdded && aim.aspect != Aspect::Arrival);
    });
    const int cost = lesson_.repeat && !isWhim && !showsBehaviour() ? cause_cost::plain : cause_cost::remote;
    if (!touched_.empty()) {
        const bool onTheMove = wasMoving(touched_.front(), lesson_.sketch) &&
                               rules_.forPattern(touched_.front().kind) == nullptr;
        const bool isAtBrink = !isWhim && walksAtBrink(touched_.front(), world_, rules_);
        suspect({Cause::Pattern, touched_.front()},
                isAtBrink ? cause_cost::plain : std::max(cost, onTheMove ? cause_cost::patternOnTheMove : 0));
    } else if (shows(Aspect::Arrival)) {
        if (const std::optional<Event> birth =
                birthAt(aims_.front().cell, aims_.front().kind, world_, rules_);
            birth && !isWhim)
            suspect(*birth, cost);
    } else if (shows(Aspect::Ending)) {
        for (const KindId kind : rules_.game().liveKinds())
            if (rules_.traits(kind).steered && world_.hasExactly(1, kind))
                suspect({Cause::Pattern, world_.thingsOf(kind).front()}, cost);
    }
}

void Detective::suspectStart() {
    const Event start{Cause::Start, touched_.empty() ? Thing{} : touched_.front()};
    if (showsBehaviour())
        suspect(start, cause_cost::plain);
    else if (world_.tick == 0)
        suspect(start, cause_cost::levelStart);
    else if (!touched_.empty() && (shows(Aspect::Course) || shows(Aspect::Link)))
        suspect(start, cause_cost::remote);
}

/// Another jump, shown in the middle of one that a key made, is for that key too.
void Detective::suspectJumpKey() {
    if (!shows(Aspect::Impulse) || touched_.empty() || isGrounded(touched_.front(), scene_))
        return;
    for (const Rule* rule : rules_.all(Cause::Press))
        if (anyAction(*rule, [&](const Action& action) {
                return isJump(action) && rules_.covers(action.role.group, touched_.front().kind);
            }))
            suspect({.cause = Cause::Press, .key = rule->trigger.key}, cause_cost::plain - 1);
}

void Detective::suspectCovers() {
    const Game& game = rules_.game();
    World before = shows(Aspect::Ending) && past_.end() > 0 ? past_.worldAt(0) : earlier_;
    const Scene then(before, rules_);
    for (const KindId kind : game.liveKinds()) {
        const std::vector<Thing> things =
            rules_.traits(kind).mobile ? std::vector<Thing>() : world_.thingsOf(kind);
        for (const Thing& top : things.empty() ? things : world_.thingsIn(things.front().area())) {
            const Cover cover{game.kinOf(kind), game.kinOf(top.kind)};
            const std::optional<Event> event = coveredEvent(scene_, cover);
            if (event && !rules_.kind(top.kind).backdrop && then.anyLeft(Group::of(kind)) &&
                !coveredEvent(then, cover)) {
                // What happens to the one that has arrived is about that meeting, and not about all the rest.
                const bool isItsOwn = anyOf(touched_, [&](const Thing& thing) { return thing.id == top.id; });
                suspect(*event, isSteered(top) || isItsOwn ? cause_cost::count : cause_cost::covered);
            }
        }
    }
}

/// What has been deleted stays as it was seen, if the event's own rule may have done that.
std::optional<Event> Detective::asItIsNow(Event event, bool acted) const {
    for (Thing* thing : {&event.mover, &event.other}) {
        const std::optional<Object> now = thing->exists() ? world_.find(thing->id) : std::nullopt;
        if (now && now->kind == thing->kind)
            *thing = now->thing();
        else if (thing->exists() && !acted && event.cause != Cause::Gone)
            return std::nullopt;
    }
    return event;
}

/// A drawn line, or the solid kind that the level has most of.
bool Detective::isUsualScenery(const Thing& thing) const {
    const auto isCommoner = [&, own = world_.thingsOf(thing.kind).size()](KindId kind) {
        return rules_.kind(kind).solid && world_.thingsOf(kind).size() > own;
    };
    return thing.isPiece() || (!rules_.traits(thing.kind).mobile && !isBody(thing, rules_) &&
                               !anyOf(rules_.game().liveKinds(), isCommoner));
}

int Detective::extraForBody(const Event& event) const {
    // A walker stands still whenever the maker lets go of the keys, as they must to show something.
    if (event.cause == Cause::Rest)
        return rules_.traits(event.mover.kind).walks ? cause_cost::commonplace : cause_cost::atRest;
    const bool lands = event.cause == Cause::Blocked && isBody(event.mover, rules_);
    return lands && isUsualScenery(event.other) ? cause_cost::usualScenery : 0;
}

int Detective::costOfEvent(const Event& event, const Mark& mark) const {
    constexpr std::int64_t memoryTicks = 20 * std::int64_t{ticksPerSecond};
    constexpr int often = 3;
    int before = 0;
    past_.forEachMark(std::max<std::int64_t>(1, world_.tick - memoryTicks), earlier_.tick,
                      [&](const Mark& each) { before += isAlike(each, mark) ? 1 : 0; });
    const Thing* own = findIf(touched_, [&](const Thing& thing) { return takesPart(thing, event); });
    const bool byPlayer = isSteered(event.mover) || isSteered(event.other) || event.cause == Cause::Press ||
                          event.cause == Cause::Click || event.cause == Cause::Stroke;
    const auto isBackdrop = [&](const Thing& thing) {
        return thing.exists() && rules_.kind(thing.kind).backdrop;
    };

    int cost = byPlayer ? cause_cost::players : cause_cost::others;
    if (event.cause == Cause::Gone)
        cost = cause_cost::gone;
    else if (own != nullptr && mark.tick > birthOf(*own) + 1)
        cost = cause_cost::itsOwn;
    else if (!byPlayer && (isBackdrop(event.mover) || isBackdrop(event.other)))
        cost = cause_cost::remote;
    if (const Rule* rule = rules_.game().rule(mark.rule); mark.acted && onlyRemarks_)
        return rule != nullptr && hasConsequence(*rule) ? cause_cost::remarkable : cost;
    if (mark.acted)
        cost = std::max(cost, byPlayer ? cause_cost::amendment : cause_cost::remote) +
               (before > 0 ? cause_cost::letStand : 0);
    else if (mark.rule != RuleId::None)
        cost += cause_cost::answered;
    // What has happened again and again without the maker stepping in is not what they stepped in for.
    return cost + (before >= often || event.cause == Cause::Separate ? cause_cost::commonplace : 0);
}

void Detective::suspectEvents() {
    constexpr std::size_t mostRecalled = 40;
    std::vector<Mark> marks;
    past_.forEachMark(earlier_.tick + 1, world_.tick, [&](const Mark& mark) {
        const Rule* rule = rules_.game().rule(mark.rule);
        const bool canAmend = rule != nullptr && rule->cases.size() == 1 &&
                              rule->cases.front().condition.empty() && hasConsequence(*rule);
        const bool isMoment = mark.cause != Cause::Start && mark.cause != Cause::Release &&
                              mark.cause != Cause::Pattern && mark.cause != Cause::Timer;
        if (isMoment && (!mark.acted || canAmend || (onlyRemarks_ && rule != nullptr)))
            marks.push_back(mark);
    });
    std::ranges::reverse(marks);
    marks.resize(std::min(marks.size(), mostRecalled));
    for (const Mark& mark : marks)
        if (const std::optional<Recollection> seen = past_.recall(mark.id))
            if (const std::optional<Event> event = asItIsNow(seen->event, mark.acted))
                suspect(*event, costOfEvent(*event, mark) + extraForBody(*event));
}

/// It takes a while to be sure that something is stuck, and it is still there to be seen.
void Detective::suspectLongRest() {
    constexpr std::int64_t patienceTicks = 10 * std::int64_t{ticksPerSecond};
    const auto isItsRest = [&](const Mark& mark) {
        if (mark.cause != Cause::Rest || mark.acted || !mark.mover || mark.tick < world_.tick - patienceTicks)
            return false;
        const auto isIt = [&](const Thing& thing) { return thing.kind == mark.mover; };
        return !rules_.traits(*mark.mover).walks &&
               (touched_.empty() ? shows(Aspect::Ending) : anyOf(touched_, isIt));
    };
    const std::optional<Mark> mark =
        rules_.hasBodies() ? past_.lastMark(earlier_.tick, isItsRest) : std::nullopt;
    const std::optional<Recollection> seen = mark ? past_.recall(mark->id) : std::nullopt;
    const std::optional<Event> event = seen ? asItIsNow(seen->event, false) : std::nullopt;
    if (event && event->mover.cell() == seen->event.mover.cell())
        suspect(*event, (touched_.empty() ? cause_cost::others : cause_cost::lifetime) + cause_cost::atRest);
}

void Detective::suspectCounters() {
    const Game& game = rules_.game();
    for (CounterId counter{}; numberOf(counter) < game.counters.size(); counter = idAfter(counter)) {
        const int value = world_.count(game.counters, counter);
        if (value == earlier_.count(game.counters, counter) || value == game.counter(counter).start)
            continue;
        const bool isClock = anyOf(rules_.all(Cause::Timer), [&](const Rule* timer) {
            return anyAction(*timer,
                             [&](const Action& action) { return contains(action.values, Value(counter)); });
        });
        const bool isShown = anyOf(aims_, [&](const Aim& aim) {
            return aim.aspect == Aspect::Tally && aim.count.counter == counter;
        });
        int cost = isClock || isShown ? cause_cost::remote : cause_cost::count;
        if (shows(Aspect::Ending) && (!isClock || value == 0))
            cost = cause_cost::endingCount;
        suspect({.cause = Cause::Counter, .counter = counter, .value = value}, cost);
    }
}

void Detective::suspectTimers() {
    const auto offer = [&](const Thing& whose, std::int64_t ticks, bool once, int cost) {
        const int period =
            roundTicks(static_cast<int>(std::clamp<std::int64_t>(ticks, 1, limits::timerTicks)));
        suspect({.cause = Cause::Timer, .mover = whose, .value = period, .once = once}, cost);
        suspect({.cause = Cause::Timer, .mover = whose, .value = period, .once = !once},
                std::max(cost + 1, cause_cost::timer));
    };
    // The newest thing may take its neighbours with it, as a bomb does.
    const Thing owner =
        touched_.empty() ? Thing{}
                         : std::ranges::max(touched_, {}, [&](const Thing& thing) { return birthOf(thing); });
    const bool isOwn =
        owner.exists() && allOf(aims_, [&](const Aim& aim) {
            return !aim.anyOne && (!aim.object.exists() || aim.isAdded || aim.object.kind == owner.kind ||
                                   gapBetween(aim.object.area(), owner.area()) <= 2);
        });
    if (isOwn) {
        const std::int64_t birth = birthOf(owner);
        const bool ends = shows(Aspect::Identity) || shows(Aspect::Removal);
        const bool forAll = anyOf(aims_, [](const Aim& aim) { return aim.all; });
        int cost = forAll ? cause_cost::remote : cause_cost::itsTimer;
        if (ends && birth > 0)
            cost = cause_cost::lifetime;
        offer(owner, world_.tick - birth, ends, cost);
    }
    offer({}, world_.tick, shows(Aspect::Ending), cause_cost::timer);
}

std::vector<Event> Detective::causes() {
    constexpr std::size_t most = 6;
    suspectPattern();
    suspectStart();
    suspectJumpKey();
    suspectCovers();
    suspectEvents();
    suspectLongRest();
    suspectCounters();
    suspectTimers();
    std::ranges::stable_sort(suspects_, {}, [](const auto& each) { return each.first; });
    std::vector<Event> events;
    std::vector<Trigger> triggers;
    for (const auto& [cost, event] : suspects_) {
        // However much else has happened, it may just be time.
        const Trigger trigger = rules_.triggerFor(event);
        if (contains(triggers, trigger) || (events.size() >= most && event.cause != Cause::Timer))
            continue;
        triggers.push_back(trigger);
        events.push_back(event);
    }
    return events;
}

} // namespace

std::vector<Event> causesOf(const Lesson& lesson, const Timeline& past) {
    return Detective(lesson, past).causes();
}

std::vector<Witnessed> quietMomentsOf(const Rule& pattern, const Timeline& past, std::int64_t now,
                                      const Rulebook& rules) {
    constexpr std::int64_t samples = 60;
    std::vector<Witnessed> moments;
    const std::int64_t last = std::max<std::int64_t>(0, now - (hindsightTicks / 2));
    for (std::int64_t tick = 0; past.end() > 0 && tick <= last; tick += 1 + (last / samples)) {
        World world = past.worldAt(tick);
        const Scene scene(world, rules);
        const std::vector<Event> events = patternEvents(pattern.trigger, scene);
        if (events.size() == 1 && caseFor(pattern, {events.front(), scene}) == nullptr)
            moments.push_back({0, pattern.id, events.front(), Shared(world), {}});
    }
    return moments;
}

} // namespace understudy
