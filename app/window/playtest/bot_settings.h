#pragma once

#include "learning/playtest/playtest.h"

namespace understudy {

/// What an expert may choose for the bots. It is remembered on this computer.
struct BotSettings {
    static constexpr int mostSeconds = 600;
    static constexpr int leastMegabytes = 64;
    static constexpr int mostMegabytes = 65'536;

    bots::Bot bot = bots::Bot::Auto;
    /// For each level.
    int seconds = 10;
    int megabytes = 1024;

    static BotSettings saved();
    void save() const;

    bots::PlaytestOptions forPlaytest() const;
    /// For one attempt by the whole team, which stops at the verdict.
    bots::PlaytestOptions forVerdict() const;
};

} // namespace understudy
