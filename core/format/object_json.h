#pragma once

#include "core/format/field.h"
#include "core/model/game.h"

namespace understudy {

/// The object must lie within `board`. Fields that are at their defaults are left out.
Object readObject(const Field& field, Area board, const Game& game);
Json objectJson(const Object& object, Area board, const Game& game);

Event readEvent(const Field& field, Area board, const Game& game);
Json eventJson(const Event& event, Area board, const Game& game);

} // namespace understudy
