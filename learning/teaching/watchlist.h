#pragma once

#include "learning/rules/witnessed.h"

namespace understudy {

/// The latest events that the maker has watched and let stand, a few dozen for each rule. They rank the
/// conditions that a correction could mean. A copy is cheap.
class Watchlist {
public:
    void add(Witnessed event);
    /// Forgets the events from this number on: the maker has gone back to before them.
    void dropFrom(std::int64_t id);
    /// Oldest first.
    std::vector<Witnessed> of(RuleId rule) const;
};

} // namespace understudy
