#pragma once

#include "core/model/sentence.h"
#include "learning/teaching/question.h"

namespace understudy {

/// A likely answer: the mirror image of the opposite key, a stop at a wall or on letting go, a bounce
/// like the last, a win when the last is gone.
std::optional<Answer> guess(const Question& question);

/// Whether "Done, and keep going" is likelier than "Done", for the gestures so far.
bool likelyRepeats(const Question& question);

/// Whether the answer can be widened to anything else that the mover meets.
bool canWiden(const Question& question);

/// What a game needs before it is one. Clicks, drawn lines and following the pointer all count as keys.
enum class Lack : std::uint8_t { Movement, Keys, WayToWin, WayToLose };

std::vector<Lack> lacksOf(const Rulebook& rules);

/// An untaught way for the level to end, which can be asked about without playing up to it.
struct Prospect {
    command::Imagine imagine;
    /// "When no brick is left"
    Sentence words;
};

/// The likeliest to fill that lack first.
std::vector<Prospect> prospects(const Rulebook& rules, const World& world, Lack lack);

} // namespace understudy
