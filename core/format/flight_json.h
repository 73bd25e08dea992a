#pragma once

#include "core/format/field.h"
#include "core/model/game.h"

// How an object's motion off the grid is spelled in a demonstration's world.
namespace understudy {

Flight readFlight(const Field& field, const Game& game);
Json flightJson(const Flight& flight, const Game& game);

} // namespace understudy
