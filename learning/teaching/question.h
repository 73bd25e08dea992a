#pragma once

#include "core/engine/rulebook.h"
#include "learning/rules/sketch.h"
#include "learning/teaching/command.h"

namespace understudy {

/// An event, numbered. Its words are `describe(event, game)`, in core/actions/wording.h.
struct Occurrence {
    EventId id = 0;
    std::int64_t tick = 0;
    Event event;
    /// The rule that answered it, if any did.
    RuleId rule{};
    /// If untaught: whether it is of the sort that pauses the game.
    bool asks = true;
};

/// An open question, and the answer so far.
struct Question {
    Occurrence about;
    /// The game, with any counters that this answer has named.
    Rulebook rules;
    /// The gestures, and the world before and after them.
    Sketch sketch;
    /// For "Show again": the rule that the answer replaces.
    RuleId replaces{};
    /// Play is not waiting on this one: it came from ShowAgain or Imagine.
    bool aside = false;
};

} // namespace understudy
