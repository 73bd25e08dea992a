#pragma once

#include "core/engine/tick.h"
#include "learning/teaching/command.h"

#include <functional>

namespace understudy {

/// An event on the timeline. A tick has one for each rule that answered and each sort of untaught event.
struct Mark {
    EventId id = 0;
    std::int64_t tick = 0;
    /// None if it was untaught.
    RuleId rule{};
    Cause cause{};
    /// Its rule did something.
    bool acted = false;
    std::optional<KindId> mover;
    std::optional<KindId> other;
};

/// An event of the past, as it happened.
struct Recollection {
    std::int64_t tick = 0;
    Event event;
    /// As the event saw it.
    World world;
    /// Those that it was played under.
    Rulebook rules;
};

/// A level's play so far, from which any moment can be had again. Each stretch keeps the rules that it was
/// played under. Copies share all but the last few seconds.
class Timeline {
public:
    /// What it takes to play one tick again.
    struct Recorded {
        Rulebook rules;
        Input input;
        EventId firstEvent = 0;
    };

    /// The last tick played; 0 if there is none.
    std::int64_t end() const { return open_ ? open_->end : 0; }

    /// Adds the tick after `end`, which was played on `before`.
    void record(const World& before, const Recorded& played, std::span<const Happening> happenings);
    /// Drops the ticks after this one. The next to be recorded may be played on a world that has been
    /// altered.
    void cutAfter(std::int64_t tick);

    /// `tick` is from 1 to `end`.
    Recorded recorded(std::int64_t tick) const;
    /// The world at the end of a tick from 0 to `end`, of which there must be one.
    World worldAt(std::int64_t tick) const;
    /// The world at the end of a tick, if it is one of those that are kept whole; else null. A replay must
    /// take it up, since it may have been altered between that tick and the next.
    const World* keptAt(std::int64_t tick) const;
    /// The number from which the events after a tick count; none if there are no more.
    std::optional<EventId> firstEventAfter(std::int64_t tick) const;
    /// None if the event is not on this timeline.
    std::optional<Recollection> recall(EventId event) const;

    /// Visits the marks of the ticks from `first` to `last`, in order.
    void forEachMark(std::int64_t first, std::int64_t last,
                     const std::function<void(const Mark&)>& visit) const;
    /// The latest mark up to a tick that passes the test.
    std::optional<Mark> lastMark(std::int64_t upTo, const std::function<bool(const Mark&)>& wanted) const;
    /// The tick in which something that holds at the end of `now` came to hold; 0 if it always has. It is
    /// looked at only every few seconds of the way back.
    std::int64_t since(std::int64_t now, const std::function<bool(const World&)>& holds) const;

private:
    /// A tick that had events, or input other than the pointer.
    struct Beat {
        std::int64_t tick = 0;
        EventId firstEvent = 0;
        std::size_t events = 0;
        /// None if there was none.
        Shared<Input> input;
    };

    /// These are kept apart, and small, since every tick may have one.
    struct PointerMove {
        /// Counted from the start of its reel.
        std::int32_t tick = 0;
        Point to;
    };

    /// The ticks after `start.tick`, up to `end`.
    struct Reel {
        World start;
        Rulebook rules;
        std::int64_t end = 0;
        std::vector<Beat> beats;
        std::vector<PointerMove> moves;
        std::vector<Mark> marks;

        const Beat* beatAt(std::int64_t tick) const;
        Input inputAt(std::int64_t tick) const;
        void add(const Recorded& played, std::size_t events);
        World playOn(World world) const;
    };

    std::size_t reelCount() const { return closed_.size() + (open_ ? 1 : 0); }
    const Reel& reel(std::size_t index) const { return index < closed_.size() ? *closed_[index] : *open_; }
    /// The reel that plays the tick, or else the last.
    std::size_t indexFor(std::int64_t tick) const;

    std::vector<Shared<Reel>> closed_;
    std::optional<Reel> open_;
    /// The next tick begins a new reel.
    bool spliced_ = false;
};

} // namespace understudy
