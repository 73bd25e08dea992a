// Going back along the timeline, replaying it, and leaving it for a new future.
#include "core/actions/verb.h"
#include "core/model/lists.h"
#include "learning/teaching/reporting.h"
#include "learning/teaching/session.h"

namespace understudy {
namespace {

bool hasPlayerIn(const Mark& mark, const Rulebook& rules) {
    return anyOf(std::array{mark.mover, mark.other}, [&](std::optional<KindId> kind) {
        return kind && numberOf(*kind) < rules.game().kinds.size() && rules.traits(*kind).steered;
    });
}

/// Whether nobody is likely to have had their eye on it, just after `earlier`. Off the grid things drift
/// through the scenery all the time, and on a level that scrolls they bump about out of sight.
bool goesUnnoticed(const Mark& mark, const Mark& earlier, const Rulebook& rules) {
    const Rule* rule = rules.game().rule(mark.rule);
    if (rule == nullptr || !mark.acted || !mark.mover || numberOf(*mark.mover) >= rules.game().kinds.size() ||
        rules.kind(*mark.mover).motion == Motion::Grid || hasPlayerIn(mark, rules))
        return false;
    const bool befellPlayer =
        (isContact(earlier.cause) || earlier.cause == Cause::Edge) && hasPlayerIn(earlier, rules);
    return (befellPlayer && rules.game().presentation.follows) ||
           !anyAction(*rule, [](const Action& action) { return action.verb != &verbs::passThrough; });
}

} // namespace

Result<> Session::perform(const command::Seek& seek, Report& /*report*/) {
    if (seek.tick < 0 || seek.tick > timeline().end())
        return refusal("There is no tick " + std::to_string(seek.tick) + " to go to; play has reached tick " +
                       std::to_string(timeline().end()) + ".");
    closeQuestion();
    goTo(seek.tick);
    return {};
}

Result<> Session::perform(const command::Rewind& rewind, Report& /*report*/) {
    std::optional<Recollection> past = timeline().recall(rewind.event);
    if (!past)
        return notOnTimeline(rewind.event);
    const std::int64_t from = question_ ? question_->rewoundFrom.value_or(tick()) : tick();
    closeQuestion();
    goTo(past->tick - 1);

    Event event = std::move(past->event);
    if (std::optional<Event> rest = stillUntaught(event, rules_))
        event = std::move(*rest);
    else
        event.newcomers.clear();
    // The rules may have changed since. The one to correct is the one that will answer when the tick runs
    // again.
    const Rule* rule = rules_.match(event).rule;
    restartChangedCounters(past->world, past->rules.game(), game());
    Question& question = open({rewind.event, past->tick, std::move(event), rule ? rule->id : RuleId::None},
                              std::move(past->world));
    question.watched.dropFrom(rewind.event);
    question.rewoundFrom = from;
    return {};
}

std::optional<Mark> Session::lastEvent() const {
    constexpr std::int64_t recentTicks = 2 * std::int64_t{ticksPerSecond};
    const std::optional<Mark> latest = timeline().lastMark(tick(), [](const Mark& mark) {
        return mark.acted || (mark.cause != Cause::Release && mark.cause != Cause::Separate);
    });
    if (!latest)
        return timeline().lastMark(tick(), [](const Mark&) { return true; });
    std::optional<Mark> acted;
    timeline().forEachMark(latest->tick - recentTicks + 1, latest->tick, [&](const Mark& mark) {
        // A key's step is over when it meets something, even if nothing came of that.
        const bool endsStep = acted && (acted->cause == Cause::Press || acted->cause == Cause::Release) &&
                              (mark.cause == Cause::Blocked || mark.cause == Cause::Touch) &&
                              mark.rule != RuleId::None;
        // People let go of the key because of what they have just seen.
        const bool letsGo =
            acted && isContact(acted->cause) && mark.cause == Cause::Release && mark.mover == acted->mover;
        if (((mark.acted && !letsGo) || endsStep) && !(acted && goesUnnoticed(mark, *acted, rules_)))
            acted = mark;
    });
    return acted ? acted : latest;
}

void Session::goTo(std::int64_t tick) {
    if (tick == this->tick())
        return;
    run_.world = timeline().worldAt(tick);
    if (!isInPast())
        restartChangedCounters(run_.world, timeline().recorded(tick).rules.game(), game());
}

void Session::replay(Report& report) {
    const std::int64_t now = tick() + 1;
    const Timeline::Recorded played = timeline().recorded(now);
    TickResult result =
        understudy::tick(std::move(run_.world), played.rules, played.input, {.feedback = true});
    tell(std::move(result.feedback), report);
    EventId id = played.firstEvent;
    for (const Happening& happening : result.happenings)
        tell(happening, id++, now, played.rules, report);
    run_.world = std::move(result.world);
    if (const World* kept = timeline().keptAt(now))
        run_.world = *kept;
    else if (!isInPast())
        restartChangedCounters(run_.world, played.rules.game(), game());
}

/// From here on, play is under the game's rules and not the recorded ones.
void Session::dropFuture() {
    if (!isInPast())
        return;
    restartChangedCounters(run_.world, timeline().recorded(tick() + 1).rules.game(), game());
    watched_ = watchedSoFar();
    run_.timeline.cutAfter(tick());
    run_.interrupted.reset();
}

Watchlist Session::watchedSoFar() const {
    Watchlist watched = watched_;
    if (const std::optional<EventId> next = timeline().firstEventAfter(tick()))
        watched.dropFrom(*next);
    return watched;
}

/// A counter whose start has been changed begins again from it.
void Session::restartChangedCounters(World& world, const Game& before, const Game& after) {
    for (std::size_t counter = 0; counter < std::min(world.counters.size(), before.counters.size());
         ++counter)
        if (before.counters[counter].start != after.counters[counter].start)
            world.counters[counter] = after.counters[counter].start;
}

} // namespace understudy
