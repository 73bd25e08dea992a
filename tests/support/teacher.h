#pragma once

#include "learning/teaching/session.h"
#include "tests/support/games.h"

#include <nlohmann/json.hpp>
#include <random>

namespace understudy {

/// Teaches a game through the script protocol, as an outside program would. A refusal throws.
class Teacher {
public:
    /// `wobble` is how far, in cells, each point of a drag may stray.
    explicit Teacher(Game game, double wobble = 0, unsigned seed = 1)
        : session_(std::move(game)), wobble_(wobble), hand_(seed) {}

    /// Returns the reply, refused or not.
    const Json& attempt(std::string_view line);
    /// Sends a line that must be refused, and returns the reason.
    std::string refusalOf(std::string_view line);
    const Json& send(const std::string& command, Json fields = Json::object());

    /// Plays until a question comes, and returns its trigger and kinds: "blocked ball wall". Empty if none
    /// does.
    std::string playToQuestion(int mostTicks = 600);
    /// Plays this many ticks, in which no question may come.
    void play(int ticks);
    void press(const std::string& key) { send("press", {{"key", key}}); }
    void release(const std::string& key) { send("release", {{"key", key}}); }
    void tap(const std::string& key, int thenTicks = 10);
    /// Taps the key for one tick, and returns the question that this raises, as `playToQuestion` does.
    std::string nudge(const std::string& key);
    /// Reopens the latest event with this trigger.
    void rewindTo(const std::string& trigger) { send("rewind", {{"last", {{"trigger", trigger}}}}); }
    void board(const Rows& rows, bool ask = true) { send("level", {{"rows", rows}, {"ask", ask}}); }

    /// Drags the kind's object through corners given from where it is. With none it never leaves its cell.
    void drag(const std::string& kind, const std::vector<Cell>& corners);
    void put(const std::string& kind, Cell at) { send("put", {{"object", one(kind)}, {"at", {at.x, at.y}}}); }
    void remove(const std::string& kind) { send("delete", {{"object", one(kind)}}); }
    void done() { send("done"); }
    void keepGoing() { send("done", {{"repeat", true}}); }
    /// Answers the level's start: the kind sets off, or nothing does.
    void start(const std::string& kind = {}, Cell heading = {});
    /// Answers a tap of the key with a drag, and lets go.
    void teachKey(const std::string& key, const std::string& kind, Cell way, bool repeat = false);

    static Json one(const std::string& kind) { return {{"kind", kind}}; }
    /// The one that the open question is about, or else the first.
    Object object(const std::string& kind) const;
    int count(const std::string& counter);
    std::string asked() const;
    std::string picture() const { return pictureOf(session_.world(), session_.game()); }
    std::string newestRule();
    /// The `rules` entry of the rule that was last made or changed.
    Json latestCard();
    const Json& reply() const { return reply_; }
    Session& session() { return session_; }

private:
    Session session_;
    double wobble_;
    std::mt19937 hand_;
    Json reply_;
};

} // namespace understudy
