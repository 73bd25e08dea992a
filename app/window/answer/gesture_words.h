#pragma once

#include "core/model/sentence.h"
#include "learning/teaching/question.h"

#include <QString>

namespace understudy {

struct GestureWords {
    /// Names the line icon of the gesture's tool.
    QString icon;
    Sentence words;
};

/// One of the question's gestures, in a few words.
GestureWords wordsFor(const Gesture& gesture, const Question& question);

/// What the dice leave to chance, in a word or two.
QString diceWords(gesture::Dice::How how);

} // namespace understudy
