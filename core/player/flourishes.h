#pragma once

#include "core/engine/feedback.h"
#include "core/model/game.h"

#include <chrono>

namespace understudy {

/// What is shown over a board for a moment: a pop where something has gone, and messages.
class Flourishes {
public:
    using Time = std::chrono::microseconds;

    struct Pop {
        Thing thing;
        /// From 0 to 1.
        double passed = 0;
    };
    struct Note {
        std::string text;
        Time left{};
    };

    /// The oldest make way for more than these.
    static constexpr std::size_t mostPops = 48;
    static constexpr std::size_t mostNotes = 3;

    /// Long enough for a child who reads slowly.
    static Time timeToRead(std::string_view text);

    /// Takes all of it but the sounds.
    void add(const Feedback& feedback, const Game& game);
    void agePops(Time elapsed);
    /// Call it only while the game plays, so that a message can be read in a pause and over an ending.
    void ageNotes(Time elapsed);

    /// These two list the oldest first.
    const std::vector<Pop>& pops() const { return pops_; }
    const std::vector<Note>& notes() const { return notes_; }

private:
    void addNote(const std::string& text);

    std::vector<Pop> pops_;
    std::vector<Note> notes_;
};

} // namespace understudy
