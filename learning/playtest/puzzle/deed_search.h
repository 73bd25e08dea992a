#pragma once

#include "learning/playtest/goals/guide.h"
#include "learning/playtest/puzzle/agenda.h"
#include "learning/playtest/puzzle/haul.h"
#include "learning/playtest/puzzle/locker.h"
#include "learning/playtest/puzzle/puzzle_solver.h"

#include <tsl/robin_set.h>

namespace understudy::bots::puzzle {

/// How much of what probing found a search relies on, most first.
enum class Trust : std::uint8_t {
    /// It drops what the haul calls futile or hopeless.
    DeadEnds,
    /// It puts the walker straight where it could walk to.
    Walks,
    Nothing
};

/// What the searches of one level share. All of it must outlive them.
struct Workshop {
    const Challenge& challenge;
    const Guide& guide;
    const Stage& stage;
    Walks& walks;
    /// May be null.
    Haul* haul = nullptr;
};

/// A best-first search whose moves are deeds: taps and clicks that do more than walk, each played in the
/// engine. Positions that differ only by a walk are one.
class DeedSearch {
public:
    enum class State : std::uint8_t { Searching, Won, Spent };

    DeedSearch(const Workshop& workshop, PuzzleStyle style, Trust trust);

    /// Looks at all that can be done in one more position, and returns how many deeds that was.
    std::size_t expand();
    State state() const { return state_; }
    /// The win, or else the play that has come nearest, with its walks filled in. It stops short where the
    /// engine does not bear the search out.
    Plan plan() const;
    std::size_t bytes() const;

private:
    struct Node {
        std::uint32_t parent = 0;
        Locker::Ticket ticket = 0;
        Stance from = 0;
        /// A key's index or, after those, the square that was clicked.
        std::uint16_t act = 0;
        std::uint16_t depth = 0;
    };

    bool walksIn(const Position& position) const { return position.walker && trust_ != Trust::Nothing; }
    void listAttempts();
    Act actOf(std::size_t act) const;
    void attempt(Node node);
    void admit(Node node);

    Workshop shop_;
    PuzzleStyle style_;
    Trust trust_;
    State state_ = State::Searching;
    std::deque<Node> nodes_;
    Locker locker_;
    tsl::robin_set<std::uint64_t> seen_;
    Agenda agenda_;
    std::uint32_t best_ = 0;
    int bestDistance_ = std::numeric_limits<int>::max();

    Position parent_;
    Position child_;
    std::vector<Attempt> attempts_;
};

} // namespace understudy::bots::puzzle
