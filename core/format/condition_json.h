#pragma once

#include "core/format/field.h"
#include "core/model/game.h"

namespace understudy {

Test readTest(const Field& field, const Trigger& trigger, const Game& game);
Json testJson(const Test& test, const Game& game);

} // namespace understudy
