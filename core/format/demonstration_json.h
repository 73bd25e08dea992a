#pragma once

#include "core/format/board_json.h"

// A file's `boards` holds each board that a demonstration was shown on, once, and each demonstration
// holds only how its world differs from the start of that board. They are kept apart from `levels` so
// that changing a level by hand cannot spoil them.
namespace understudy {

/// Reads `boards` and `demonstrations` from the top of a file.
std::vector<Shared<Demonstration>> readDemonstrations(const Field& file, const Game& game,
                                                      BoardReader& boards);

/// Adds them to the top of a file.
void putDemonstrations(Json& file, const Game& game);

} // namespace understudy
