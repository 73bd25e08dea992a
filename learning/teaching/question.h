#pragma once

#include "core/engine/rulebook.h"
#include "learning/rules/sketch.h"
#include "learning/teaching/command.h"
#include "learning/teaching/timeline.h"
#include "learning/teaching/watchlist.h"

namespace understudy {

/// An event, numbered. Its words are `describe(event, game)`, in core/actions/wording.h.
struct Occurrence {
    EventId id = 0;
    std::int64_t tick = 0;
    Event event;
    /// The rule that answered it, if any did. In a question, the one that is being corrected.
    RuleId rule{};
    /// If untaught: whether it is of the sort that pauses the game.
    bool asks = true;
    /// Its rule did something.
    bool acted = false;
};

/// An open question, and the answer so far.
struct Question {
    Occurrence about;
    /// The game, with any counters that this answer has named.
    Rulebook rules;
    /// The gestures, and the world before and after them.
    Sketch sketch;
    /// For "Show again": the rule, and the example of it that the answer replaces.
    RuleId replaces{};
    DemonstrationId replacedExample{};
    /// Play is not waiting on this one: it came from ShowAgain or Imagine.
    bool aside = false;
    /// For "Show something": play so far, in which to look for the cause.
    Shared<Timeline> past;
    /// What the maker has watched and let stand, up to this moment.
    Watchlist watched;
    /// For a rewound event: the tick that play was at, which Skip goes back to.
    std::optional<std::int64_t> rewoundFrom;

    bool isUnasked() const { return about.event.cause == Cause::Unasked; }
    /// The game raised it, and its tick cannot finish without an answer or a Skip.
    bool holdsUpPlay() const { return !aside && !rewoundFrom && !isUnasked(); }
};

} // namespace understudy
