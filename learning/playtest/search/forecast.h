#pragma once

#include "learning/playtest/goals/outlook.h"

namespace understudy::bots {

/// For each act, the moves by which the chart says that it will leave the player further from a win, without
/// playing it. One that should do nothing, or only what an earlier one does, is made to look bad. All are 0
/// without a chart.
std::vector<int> forecastOf(std::span<const Act> acts, const Outlook& outlook, const World& world,
                            const Rulebook& rules);

} // namespace understudy::bots
