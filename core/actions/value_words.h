#pragma once

#include "core/actions/verb.h"
#include "core/model/game.h"
#include "core/model/sentence.h"

namespace understudy {

/// The name of a kind or family, with its picture.
Sentence nameWords(Group group, const Game& game);

/// "left", "up-right"; the same words spell a direction in a file.
std::string directionName(Cell direction);
/// The same, as words to be translated.
Sentence directionWords(Cell direction);

/// "just above", "2 left and 1 down from" or, if it turns with the facing, "in front of"
Sentence offsetWords(Cell offset, bool turns = false);

/// "score", "its lives". `who` names the role.
Sentence counterWords(CounterId counter, const Role& role, const Sentence& who, const Game& game);

/// "1 second", "2.5 seconds"
Sentence secondsWords(int ticks);
/// "a pear", "an apple"
Sentence withArticle(const Sentence& name);

/// The words for one of an action's values, other than a role. `who` names the action's role.
Sentence valueWords(const Action& action, std::size_t parameter, const Sentence& who, const Game& game);

} // namespace understudy
