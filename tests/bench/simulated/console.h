#pragma once

#include "core/engine/tick.h"
#include "learning/teaching/session.h"
#include "tests/bench/simulated/setting.h"

#include "core/format/board_json.h"
#include <nlohmann/json.hpp>

namespace understudy::simulated {

/// The teacher's only way to the teaching loop: lines of the script protocol. Play is noted down, and sent
/// when there is something to show, so the session has seen all of it by then.
class Console {
public:
    explicit Console(const Game& blank) : session_(blank), saved_(blank) {}

    /// Returns the reply, refused or not.
    const nlohmann::json& attempt(const nlohmann::json& line);
    /// The game as the last `save` gave it.
    const Rulebook& saved() const { return saved_; }
    void save() { send({{"do", "save"}, {"path", "taught.understudy"}}); }

    void beginRound(const Board& board) { unsent_.push_back({rowsOf(board)}); }
    /// Notes the input of the next tick.
    void note(const Input& input) { unsent_.back().inputs.push_back(input); }
    /// Sends all that has been noted. The last tick may stop at a question.
    void catchUp();

    /// Reopens an event of the last tick, given its place among that tick's happenings.
    void rewindTo(std::int64_t tick, std::size_t index, std::span<const Happening> happenings);
    /// Throws unless `state` shows this world, with a question open.
    void expectQuestion(const World& world);

private:
    struct Stretch {
        /// Empty once its round has begun.
        std::vector<std::string> rows;
        std::vector<Input> inputs;
    };

    /// A refusal throws.
    const nlohmann::json& send(const nlohmann::json& line);
    /// As a line of a lesson file is sent, with no reply.
    void sendUnanswered(const std::string& line);
    void sendInput(const Input& input);
    void sendPlay(const Stretch& stretch);

    Session session_;
    Rulebook saved_;
    nlohmann::json reply_;
    std::vector<Stretch> unsent_;
};

} // namespace understudy::simulated
