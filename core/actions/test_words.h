#pragma once

#include "core/model/game.h"
#include "core/model/sentence.h"

namespace understudy {

/// "keys is at least 1", "nothing is just below it". `who` names what the test is about.
Sentence testWords(const Test& test, const Sentence& who, const Game& game);

} // namespace understudy
