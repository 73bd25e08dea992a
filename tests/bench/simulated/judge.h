#pragma once

#include "tests/bench/simulated/hidden_game.h"

namespace understudy::simulated {

constexpr int judgedTicks = 10'000;

/// Whether two worlds are the same in all but their stock of chance, which no hidden game draws on.
bool agree(const World& a, const World& b);

/// Plays both games on the judge's boards, with the same keys and clicks. If they ever differ, says where.
std::optional<std::string> firstDifference(const HiddenGame& hidden, const Game& learned);

} // namespace understudy::simulated
