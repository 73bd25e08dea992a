#include "learning/rules/showing.h"

#include "core/engine/patterns.h"
#include "core/model/lists.h"

namespace understudy {
namespace {

/// Moves the aims about one object out of the list.
std::vector<Aim> takeAimsOf(ObjectId object, std::vector<Aim>& aims) {
    const auto own =
        std::ranges::stable_partition(aims, [&](const Aim& aim) { return aim.object.id != object; });
    std::vector<Aim> taken(own.begin(), own.end());
    aims.erase(own.begin(), own.end());
    return taken;
}

void addAims(Showing& showing, const std::vector<Aim>& more) {
    showing.aims.insert(showing.aims.end(), more.begin(), more.end());
    std::ranges::stable_sort(showing.aims, {}, &Aim::aspect);
}

/// Each of a kind answers for itself here, so "all of these" goes without saying.
Showing showingAbout(const Thing& thing, Cause cause, std::vector<Aim>& aims) {
    Showing showing{{cause, thing}, takeAimsOf(thing.id, aims)};
    for (Aim& aim : showing.aims)
        aim.all = false;
    return showing;
}

/// Whose start rule takes what was shown about no newcomer: the level's if it can, else the rarest kind's.
Thing ownerOfTheRest(const Lesson& lesson) {
    const World& world = lesson.sketch.asked();
    if (lesson.event.newcomers.empty())
        return lesson.event.mover;
    if (const Rule* taken = lesson.rules.forLevelStart();
        world.tick == 0 && (taken == nullptr || contains(taken->examples, lesson.id)))
        return {};
    return std::ranges::min(lesson.event.newcomers, {},
                            [&](const Thing& thing) { return world.thingsOf(thing.kind).size(); });
}

std::vector<Showing> startShowings(std::vector<Aim> aims, const Lesson& lesson) {
    std::vector<Showing> showings;
    for (const Thing& newcomer : lesson.event.cast()) {
        const std::size_t before = showings.size();
        for (const Trace& trace : lesson.sketch.traces())
            if (!trace.added && !trace.anyOne && trace.before.kind == newcomer.kind)
                if (Showing showing = showingAbout(trace.before, Cause::Start, aims); !showing.aims.empty())
                    showings.push_back(std::move(showing));
        if (showings.size() == before)
            showings.push_back({{Cause::Start, newcomer}, {}});
    }
    const Thing owner = ownerOfTheRest(lesson);
    if (!owner.exists() && (!aims.empty() || showings.empty()))
        showings.push_back({{Cause::Start}, aims});
    for (Showing& showing : showings)
        if (owner.exists() && showing.event.mover.kind == owner.kind)
            addAims(showing, aims);
    return showings;
}

std::vector<Showing> patternShowings(std::vector<Aim> aims, const Lesson& lesson) {
    const Event& event = lesson.event;
    std::vector<Showing> showings{event.mover.exists() ? showingAbout(event.mover, Cause::Pattern, aims)
                                                       : Showing{}};
    showings.front().event = event;
    for (const Trace& trace : lesson.sketch.traces()) {
        const Cell cell = trace.put.value_or(trace.before.cell());
        if (!trace.added) {
            if (Showing showing = showingAbout(trace.before, Cause::Pattern, aims); !showing.aims.empty())
                showings.push_back(std::move(showing));
        } else if (event.mover.exists() || cell != event.cell) {
            if (const std::optional<Event> birth =
                    birthAt(cell, trace.after.kind, lesson.sketch.asked(), lesson.rules);
                birth && !trace.deleted)
                showings.push_back({*birth, takeAimsOf(trace.before.id, aims)});
        }
    }
    addAims(showings.front(), aims);
    return showings;
}

/// A pushed thing raises its own `blocked`, so a row that was all dragged along teaches that too.
std::vector<Showing> pushShowings(std::vector<Aim> aims, const Lesson& lesson) {
    const Cell way = lesson.event.direction;
    const auto isPush = [&](const Aim& aim) {
        return aim.aspect == Aspect::Errand && aim.direction == way && !aim.isAdded;
    };
    std::vector<Showing> showings(1);
    Event link = lesson.event;
    const bool pushes =
        anyOf(aims, [&](const Aim& aim) { return isPush(aim) && aim.object.id == link.other.id; });
    const auto isNext = [&](const Aim& aim) {
        return isPush(aim) && !takesPart(aim.object, link) && lesson.rules.kind(aim.object.kind).solid &&
               aim.object.area().overlaps(link.other.area().moved(way));
    };
    while (const Aim* next = pushes ? findIf(aims, isNext) : nullptr) {
        link.mover = std::exchange(link.other, next->object);
        showings.push_back({link, takeAimsOf(link.other.id, aims)});
    }
    showings.front() = {lesson.event, std::move(aims)};
    return showings;
}

} // namespace

std::vector<Showing> showingsOf(const Lesson& lesson) {
    std::vector<Aim> aims = aimsOf(lesson);
    switch (lesson.event.cause) {
    case Cause::Start:
        return startShowings(std::move(aims), lesson);
    case Cause::Pattern:
        return patternShowings(std::move(aims), lesson);
    case Cause::Blocked:
        return pushShowings(std::move(aims), lesson);
    default:
        return {{lesson.event, std::move(aims)}};
    }
}

std::vector<Event> leftAloneIn(const Lesson& lesson, const Trigger& trigger) {
    if (trigger.cause != Cause::Pattern || !lesson.repeat)
        return {};
    World world = lesson.sketch.asked();
    std::vector<Event> events = patternEvents(trigger, Scene(world, lesson.rules));
    std::erase_if(events, [&](const Event& event) {
        if (event.mover.exists())
            return event.mover.id == lesson.event.mover.id ||
                   lesson.sketch.traceOf(event.mover.id) != nullptr;
        return anyOf(lesson.sketch.traces(), [&](const Trace& trace) {
            return trace.added && !trace.deleted && trace.put.value_or(trace.before.cell()) == event.cell;
        });
    });
    return events;
}

std::optional<Event> birthAt(Cell cell, KindId kind, const World& world, const Rulebook& rules) {
    const Area site{cell, {}};
    std::vector<Thing> near = world.thingsIn(site.grown(1));
    std::erase_if(near, [&](const Thing& thing) { return rules.kind(thing.kind).isGround(); });
    if (near.empty() || anyOf(near, [&](const Thing& thing) { return thing.area().overlaps(site); }))
        return std::nullopt;
    const Game& game = rules.game();
    const Thing parent = std::ranges::min(near, {}, [&](const Thing& thing) {
        return std::tuple(game.kinOf(thing.kind) != game.kinOf(kind), rules.kind(thing.kind).solid,
                          hopsBetween(thing.area(), site));
    });
    return Event{.cause = Cause::Pattern, .group = game.kinOf(parent.kind), .cell = cell};
}

} // namespace understudy
