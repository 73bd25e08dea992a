#pragma once

#include "core/model/board.h"
#include "core/model/gesture.h"
#include "core/model/key.h"
#include "core/model/rule.h"
#include "core/model/shared.h"
#include "learning/editing/edit.h"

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
    /// The counters that carry over are not reset. They go on to the board that is named as they stand or,
    /// for the same board again, are as it began.
    bool carry = false;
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
    Stance stance = Stance::Here;
};

/// Answers with `Session::guess`.
struct AcceptGuess {};
/// Closes the question unanswered. The event goes on the list, and asks no more until the next Start.
struct Skip {};

/// Goes back to an event on the list of untaught ones, and opens it as a question.
struct Ask {
    EventId event = 0;
};

/// The player clicks a cell. It is seen by the next tick.
struct Click {
    Cell at;
};

/// The player has drawn a line. It is seen by the next tick. (0.5, 0.5) is the middle of the first cell.
struct Stroke {
    std::vector<Spot> path;
};

/// The pointer is here, counted as for a Stroke, until the next of these or the next Start. Ticks are told
/// only while a rule reads it.
struct Pointer {
    Spot at;
};

/// Goes to the end of a tick on the timeline, earlier or later. From there Play replays, until the player's
/// input or a change to the game drops what came after.
struct Seek {
    std::int64_t tick = 0;
};

/// Goes back to an event on the timeline, and reopens it as a question. Answering adds an example to its
/// rule, and drops what came after. Skip keeps it all.
struct Rewind {
    EventId event = 0;
};

/// "Show something": opens a question with no event. Done finds the cause, and the rule acts at once.
struct Teach {};

/// Opens a question about a moment that play has not reached, made up from the world as it is. The trigger
/// may be any but a `start`, a `release` or a `pattern`. Play stays where it is.
struct Imagine {
    Trigger trigger;
};

/// Reopens the question that an example came from; the new answer takes its place. Play stays where it
/// is, except that a new start rule begins the level again.
struct ShowAgain {
    RuleId rule{};
    /// None for the newest.
    DemonstrationId example{};
};

/// Takes one example away, and learns the rule again from the rest. With none left, the rule goes too.
struct DropExample {
    RuleId rule{};
    DemonstrationId example{};
};

/// Says how the rule's newest example stands to the earlier ones, and learns the rule again.
struct Settle {
    RuleId rule{};
    Stance stance = Stance::Always;
};

/// Takes up a card's offer to make one object a kind of its own. The level begins again.
struct Split {
    RuleId rule{};
};

/// Gives one kind the rules that another has, but for those about keys.
struct CopyRules {
    KindId from{};
    KindId to{};
};

/// Changes one of a card's numbers, from 0, and pins it.
struct Tune {
    RuleId rule{};
    std::size_t dial = 0;
    double value = 0;
};

/// Gives one of a rule's cases, from 0, a sound or a message in place of any that it has. With no text, it is
/// left with none.
struct Dub {
    RuleId rule{};
    std::size_t branch = 0;
    Remark remark;
};

/// Pins the reading that the rule plays, so that no doubt is raised about it again.
struct Confirm {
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
/// An edit is one step of undo, or none if it changes nothing. One that changes a board, the order of the
/// levels, or a kind's size, family or being, begins the level concerned again; after any other, play and its
/// question go on.
using Command =
    std::variant<command::Play, KeyChange, command::Start, command::SetAsking, Gesture, command::Count,
                 command::Done, command::AcceptGuess, command::Skip, command::Ask, command::Imagine,
                 command::ShowAgain, command::Forget, command::Choose, command::Undo, command::Redo,
                 command::Click, command::Seek, command::Rewind, command::Teach, command::DropExample,
                 command::Settle, command::Split, command::CopyRules, command::Tune, command::Confirm,
                 command::Dub, Edit, command::Stroke, command::Pointer>;

} // namespace understudy
