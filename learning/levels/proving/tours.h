#pragma once

#include "learning/levels/proving/trial.h"
#include "learning/levels/ways/surveyor.h"

namespace understudy::levels {

constexpr int mostTours = 20;

/// Plans an order in which to visit the goals, and follows it in the real engine, enemies and all. Where that
/// fails it plans another, which shares the start of the last and so need not play it again.
/// The surveyor must have just passed this level, with the gait `Steps`.
Trial tryTours(const bots::Challenge& challenge, const Surveyor& surveyor, const std::stop_token& stop);

} // namespace understudy::levels
