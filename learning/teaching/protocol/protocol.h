#pragma once

#include "learning/teaching/session.h"

#include <functional>

namespace understudy {

/// The lines of the protocol that read a session, and leave it as it is.
namespace query {
struct State {};
struct Rules {};
struct Untaught {};
struct Observe {};
struct Why {
    EventId event = 0;
};
/// Those of the ticks from `first` to `last`.
struct Marks {
    std::int64_t first = 0;
    std::int64_t last = 0;
};
struct Save {
    std::string path;
};
} // namespace query

/// The protocol's `act`: all that a player does at one moment, and the play that follows.
struct AgentTurn {
    /// The session as it was when the line was read refuses none of these.
    std::vector<Command> input;
    command::Play play;
};

struct Request {
    std::variant<Command, query::State, query::Rules, query::Untaught, query::Save, query::Why, query::Marks,
                 query::Observe, AgentTurn>
        what;
    /// The line's "say": a caption for whoever watches the lesson. It may be empty.
    std::string caption;
    /// The reply to this `play` is to list its doubts.
    bool doubts = false;
};

/// Reads one line. Objects given by kind or place are looked up in the session as it is now.
Result<Request> readRequest(std::string_view line, const Session& session);

struct Reply {
    /// One line of JSON, without a line break.
    std::string json;
    /// Why the line was refused, if it was.
    std::optional<Problem> problem;
};

using SaveGame = std::function<Result<>(const Game&, const std::string& path)>;

/// Carries out one line of the script protocol.
Reply respond(Session& session, std::string_view line, const SaveGame& save);

/// Whether a line holds nothing but white space, and so is no command.
bool isBlankLine(std::string_view line);

/// The game that the learner makes of a board and a lesson. A problem names the line.
Result<Game> teach(Game game, std::string_view lesson);

} // namespace understudy
