#pragma once

#include "core/engine/feedback.h"
#include "core/engine/input.h"
#include "core/engine/rulebook.h"

namespace understudy {

struct TickOptions {
    /// Whether an untaught event of the sort that asks stops the tick, or is only listed.
    bool ask = false;
    /// Events that are only listed, even when asking.
    std::span<const Trigger> skipped;
    /// Stops at the first untaught event of this sort, whether or not it is one that asks.
    std::optional<Trigger> stopAt;
    /// Whether to fill `TickResult::happenings`.
    bool list = true;
    /// Stops at the event that would be at this index of `happenings`, whether or not it has a rule.
    std::optional<std::size_t> stopAtIndex;
    /// Whether to fill `Happening::seen`.
    bool witness = false;
    /// Whether to fill `TickResult::feedback`.
    bool feedback = false;
};

struct Happening {
    Event event;
    /// None if it is untaught.
    RuleId rule{};
    /// If untaught: whether it is of the sort that asks.
    bool asks = false;
    /// What its rule did, in the rulebook that the tick was given; null if no case held.
    const Outcome* outcome = nullptr;
    /// The world as the event saw it, unsettled. Only a few events of a tick have one, and none in a crowd.
    Shared<World> seen;
};

struct TickResult {
    /// The next world or, with a question, the world as that event saw it. After a runaway it is of no use.
    World world;
    /// In order. A kind that does nothing at its start is listed once, however many there are.
    std::vector<Happening> happenings;
    /// An event with no rule. The tick is not resumed: once there is a rule, run it again.
    std::optional<Event> question;
    /// The rule that was at work when the tick's budget ran out.
    RuleId runaway{};
    /// Of no use after a question or a runaway.
    Feedback feedback;
};

/// One sixtieth of a second: a pure function of its arguments. A world that is won or lost stays as it is.
TickResult tick(World world, const Rulebook& rules, const Input& input, const TickOptions& options = {});

} // namespace understudy
