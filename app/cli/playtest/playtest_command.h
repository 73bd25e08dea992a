#pragma once

#include "core/model/game.h"
#include "core/model/result.h"
#include "learning/playtest/playtest.h"

namespace understudy {

/// The arguments of `understudy playtest`.
struct PlaytestRequest {
    bots::PlaytestOptions options;
    bool json = false;
};

/// Prints the report on standard output, and ends the program without waiting for a search's memory to be
/// given back. It returns only to refuse the request. `gameName` is for messages.
Problem runPlaytest(const Game& game, const std::string& gameName, PlaytestRequest request);

} // namespace understudy
