#pragma once

#include "core/format/field.h"
#include "core/model/game.h"

namespace understudy {

/// The game must already have its demonstrations, and the rules before this one.
Rule readRule(const Field& field, const Game& game);
Trigger readTrigger(const Field& field, const Game& game);
Json ruleJson(const Rule& rule, const Game& game);

/// An object's "sound" or "message", which may be empty.
Remark readDubbed(const Field& field);

} // namespace understudy
