#pragma once

#include "learning/teaching/run.h"

namespace understudy {

/// A game value to go back to. An answer also keeps the moment of play at which it was given.
struct Snapshot {
    Rulebook rules;
    std::uint64_t revision = 0;
    RuleId latestRule{};
    Watchlist watched;
    std::optional<Run> run;
    std::optional<Question> question;
    /// The edit after it began a level again.
    bool begins = false;
};

struct History {
    std::vector<Snapshot> past;
    std::vector<Snapshot> future;
};

} // namespace understudy
