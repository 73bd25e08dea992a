#pragma once

#include "learning/playtest/challenge.h"
#include "learning/playtest/report.h"

// What a report says in words.
namespace understudy::bots {

/// See `PlaytestReport::lacks`.
std::vector<Sentence> lacksIn(const Rulebook& rules);

Sentence reasonForWin(const Plan& proof);

/// What ended a level's search without a verdict.
enum class Halt : std::uint8_t { GaveUp, Time, Memory, Cancel };

Sentence reasonForNoVerdict(Halt halt, const Challenge& challenge);

} // namespace understudy::bots
