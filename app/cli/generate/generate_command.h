#pragma once

#include "learning/levels/gan/training.h"
#include "learning/levels/workshop.h"

#include <QString>

namespace understudy {

struct GenerateRequest {
    levels::Order order;
    std::string out;
    /// For a contact sheet, unless it is empty.
    std::string sheet;
    /// From 0.
    std::optional<std::size_t> base;
    std::vector<Area> locks;
    std::optional<double> seconds;
    bool usesNetwork = false;
    int rounds = levels::usualRounds;
    bool retrains = false;
};

/// With fewer levels than were asked for, it writes those and fails.
Result<> runGenerate(const Game& game, const QString& gamePath, const GenerateRequest& request);

} // namespace understudy
