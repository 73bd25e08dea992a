#pragma once

#include "core/model/game.h"
#include "core/model/sentence.h"

namespace understudy {

/// "keys is at least 1", "nothing is just below it". `who` names what the test is about.
Sentence testWords(const Test& test, const Sentence& who, const Game& game);

/// For a test of the side hit, where the mover has weight: "it came from above". It may have been going any
/// way.
Sentence approachWords(const Test& test);

} // namespace understudy
