#include "learning/teaching/timeline.h"

#include "core/model/lists.h"

#include <cassert>

namespace understudy {
namespace {

/// A jump replays at most this many ticks, and a world is kept this often.
constexpr std::int64_t reelTicks = 2 * ticksPerSecond;

std::optional<KindId> kindIfAny(const Thing& thing) {
    return thing.exists() ? std::optional(thing.kind) : std::nullopt;
}

Mark markOf(const Happening& happening, EventId id, std::int64_t tick) {
    return {id,
            tick,
            happening.rule,
            happening.event.cause,
            happening.outcome != nullptr && !happening.outcome->empty(),
            kindIfAny(happening.event.mover),
            kindIfAny(happening.event.other)};
}

/// Of one rule's events in a tick, the first at which it acted stands for them all.
void addMarks(std::vector<Mark>& marks, std::int64_t tick, const Timeline::Recorded& played,
              std::span<const Happening> happenings) {
    const std::size_t first = marks.size();
    EventId id = played.firstEvent;
    for (const Happening& happening : happenings) {
        const Mark mark = markOf(happening, id++, tick);
        const auto isLike = [&](const Mark& held) {
            const Event& event = happenings[static_cast<std::size_t>(held.id - played.firstEvent)].event;
            return held.rule == mark.rule &&
                   (mark.rule != RuleId::None ||
                    sameEvents(played.rules.triggerFor(event), played.rules.triggerFor(happening.event)));
        };
        const auto like =
            std::find_if(marks.begin() + static_cast<std::ptrdiff_t>(first), marks.end(), isLike);
        if (like != marks.end() && (like->acted || !mark.acted))
            continue;
        if (like != marks.end())
            marks.erase(like);
        marks.push_back(mark);
    }
}

} // namespace

const Timeline::Beat* Timeline::Reel::beatAt(std::int64_t tick) const {
    const auto found = std::ranges::lower_bound(beats, tick, {}, &Beat::tick);
    return found != beats.end() && found->tick == tick ? &*found : nullptr;
}

Input Timeline::Reel::inputAt(std::int64_t tick) const {
    const Beat* beat = beatAt(tick);
    Input input = beat != nullptr && beat->input ? *beat->input : Input();
    const auto move = std::ranges::lower_bound(moves, tick - start.tick, {}, &PointerMove::tick);
    if (move != moves.end() && start.tick + move->tick == tick)
        input.pointer = move->to;
    return input;
}

/// For the tick at its `end`.
void Timeline::Reel::add(const Recorded& played, std::size_t events) {
    Input input = played.input;
    if (const std::optional<Point> to = std::exchange(input.pointer, std::nullopt))
        moves.push_back({static_cast<std::int32_t>(end - start.tick), *to});
    if (!input.isEmpty() || input.wholeJumps)
        beats.push_back({end, played.firstEvent, events, Shared(std::move(input))});
    else if (events > 0)
        beats.push_back({end, played.firstEvent, events});
}

World Timeline::Reel::playOn(World world) const {
    const Input input = inputAt(world.tick + 1);
    return tick(std::move(world), rules, input, {.list = false}).world;
}

std::size_t Timeline::indexFor(std::int64_t tick) const {
    assert(open_);
    const auto found =
        std::ranges::partition_point(closed_, [&](const Shared<Reel>& each) { return each->end < tick; });
    return static_cast<std::size_t>(found - closed_.begin());
}

void Timeline::record(const World& before, const Recorded& played, std::span<const Happening> happenings) {
    assert(before.tick == end());
    if (open_ &&
        (spliced_ || !open_->rules.isSameAs(played.rules) || open_->end - open_->start.tick >= reelTicks)) {
        open_->beats.shrink_to_fit();
        open_->moves.shrink_to_fit();
        open_->marks.shrink_to_fit();
        closed_.emplace_back(*std::exchange(open_, std::nullopt));
    }
    if (!open_)
        open_ = Reel{before, played.rules};
    spliced_ = false;
    open_->end = before.tick + 1;
    open_->add(played, happenings.size());
    addMarks(open_->marks, open_->end, played, happenings);
}

void Timeline::cutAfter(std::int64_t tick) {
    spliced_ = true;
    if (tick >= end())
        return;
    if (tick <= 0) {
        *this = {};
        return;
    }
    if (const std::size_t index = indexFor(tick); index < closed_.size()) {
        open_ = *closed_[index];
        closed_.resize(index);
    }
    open_->end = tick;
    std::erase_if(open_->beats, [&](const Beat& beat) { return beat.tick > tick; });
    const std::int64_t kept = tick - open_->start.tick;
    std::erase_if(open_->moves, [&](PointerMove move) { return move.tick > kept; });
    std::erase_if(open_->marks, [&](const Mark& mark) { return mark.tick > tick; });
}

Timeline::Recorded Timeline::recorded(std::int64_t tick) const {
    const Reel& found = reel(indexFor(tick));
    const Beat* beat = found.beatAt(tick);
    return {found.rules, found.inputAt(tick), beat ? beat->firstEvent : 0};
}

World Timeline::worldAt(std::int64_t tick) const {
    const Reel& found = reel(indexFor(tick + 1));
    World world = found.start;
    while (world.tick < std::min(tick, found.end) && world.standing == Standing::Playing)
        world = found.playOn(std::move(world));
    return world;
}

const World* Timeline::keptAt(std::int64_t tick) const {
    const World* start = open_ ? &reel(indexFor(tick + 1)).start : nullptr;
    return start != nullptr && start->tick == tick ? start : nullptr;
}

std::optional<Recollection> Timeline::recall(EventId event) const {
    for (std::size_t left = reelCount(); left > 0; --left) {
        const Reel& each = reel(left - 1);
        if (each.beats.empty() || each.beats.front().firstEvent > event)
            continue;
        const Beat* beat = findIf(each.beats, [&](const Beat& held) {
            return event >= held.firstEvent && event < held.firstEvent + static_cast<EventId>(held.events);
        });
        if (!beat)
            break;
        const auto index = static_cast<std::size_t>(event - beat->firstEvent);
        TickResult seen = tick(worldAt(beat->tick - 1), each.rules, each.inputAt(beat->tick),
                               {.list = false, .stopAtIndex = index});
        assert(seen.question);
        return Recollection{beat->tick, std::move(*seen.question), std::move(seen.world), each.rules};
    }
    return std::nullopt;
}

std::optional<EventId> Timeline::firstEventAfter(std::int64_t tick) const {
    for (std::size_t index = open_ ? indexFor(tick + 1) : 0; index < reelCount(); ++index)
        if (const Beat* beat = findIf(reel(index).beats, [&](const Beat& held) { return held.tick > tick; }))
            return beat->firstEvent;
    return std::nullopt;
}

void Timeline::forEachMark(std::int64_t first, std::int64_t last,
                           const std::function<void(const Mark&)>& visit) const {
    for (std::size_t index = open_ ? indexFor(first) : 0;
         index < reelCount() && reel(index).start.tick < last; ++index)
        for (const Mark& mark : reel(index).marks)
            if (mark.tick >= first && mark.tick <= last)
                visit(mark);
}

std::optional<Mark> Timeline::lastMark(std::int64_t upTo,
                                       const std::function<bool(const Mark&)>& wanted) const {
    for (std::size_t left = open_ ? indexFor(upTo) + 1 : 0; left > 0; --left) {
        const std::vector<Mark>& marks = reel(left - 1).marks;
        const auto found = std::find_if(marks.rbegin(), marks.rend(),
                                        [&](const Mark& mark) { return mark.tick <= upTo && wanted(mark); });
        if (found != marks.rend())
            return *found;
    }
    return std::nullopt;
}

std::int64_t Timeline::since(std::int64_t now, const std::function<bool(const World&)>& holds) const {
    for (std::size_t left = open_ && now > 0 ? indexFor(now) + 1 : 0; left > 0; --left) {
        const Reel& each = reel(left - 1);
        if (holds(each.start))
            continue;
        std::int64_t lastWithout = each.start.tick;
        World world = each.start;
        while (world.tick + 1 < std::min(now, each.end)) {
            world = each.playOn(std::move(world));
            if (!holds(world))
                lastWithout = world.tick;
        }
        return lastWithout + 1;
    }
    return 0;
}

} // namespace understudy
