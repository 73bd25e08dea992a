#pragma once

#include "core/model/board.h"
#include "core/model/gesture.h"
#include "core/model/key.h"
#include "core/model/shared.h"

namespace understudy {

using EventId = std::int64_t;

/// Everything that can be done to a `Session`. The window and the script protocol both send these.
namespace command {

/// Runs this many ticks, or fewer if a question comes, the game ends or a rule runs away.
struct Play {
    std::int64_t ticks = 1;
};

/// Begins a level from tick 0, with keys up and counters reset. An open question is dropped.
struct Start {
    /// From 0. With neither this nor `scratch`, the same board again.
    std::optional<std::size_t> level;
    Shared<Board> scratch;
    std::uint64_t seed = 1;
    bool ask = true;
};

/// Turns questions on or off in the middle of play. Turning them off drops an open one.
struct SetAsking {
    bool ask = true;
};

/// The Count gesture, by name. A new name makes a counter; `start` gives or changes its starting value.
struct Count {
    std::string counter;
    gesture::Count::Mode mode = gesture::Count::Mode::By;
    int amount = 0;
    ObjectId object{};
    std::optional<int> start;
};

/// Learns from the gestures and finishes the tick, which may raise the next question.
struct Done {
    bool repeat = false;
    bool widen = false;
};

/// Answers with `Session::guess`.
struct AcceptGuess {};
/// Closes the question unanswered. The event goes on the list, and asks no more until the next Start.
struct Skip {};

/// Goes back to an event on the list of untaught ones, and opens it as a question.
struct Ask {
    EventId event = 0;
};

/// Opens a question about a moment that play has not reached: none left of a kind or family, or a
/// counter run out. `Session::prospects` lists them. Play stays where it is.
struct Imagine {
    std::variant<Group, CounterId> what;
};

/// Reopens the question that a rule was learned from; the new answer replaces the old. Play stays where
/// it is, except that a new start rule begins the level again.
struct ShowAgain {
    RuleId rule{};
};

struct Forget {
    RuleId rule{};
};

/// Picks one of a card's other readings, from 0, and pins it.
struct Choose {
    RuleId rule{};
    std::size_t alternative = 0;
};

/// Takes back the last gesture or, with none, the last answer (whose question reopens) or edit.
struct Undo {};
struct Redo {};

} // namespace command

/// A key change is seen by the next tick, and is accepted at any time. A gesture needs an open question.
using Command =
    std::variant<command::Play, KeyChange, command::Start, command::SetAsking, Gesture, command::Count,
                 command::Done, command::AcceptGuess, command::Skip, command::Ask, command::Imagine,
                 command::ShowAgain, command::Forget, command::Choose, command::Undo, command::Redo>;

} // namespace understudy
