#pragma once

#include "core/format/field.h"
#include "core/model/game.h"

namespace understudy {

/// Reads an action that makes sense under the trigger. Its fields come from its verb's declaration.
Role readRole(const Field& field, const Trigger& trigger, const Game& game);
Json roleJson(const Role& role, const Game& game);

Action readAction(const Field& field, const Trigger& trigger, const Game& game);
Json actionJson(const Action& action, const Game& game);

} // namespace understudy
