#pragma once

#include "core/engine/rulebook.h"

namespace understudy {

/// What a title screen tells of a game, beside its title and its own words.
struct Billing {
    /// A few kinds to picture, from left to right. The one that matters most is in the middle.
    std::vector<KindId> cast;
    /// Those that do something.
    std::vector<Key> keys;
    bool clicks = false;
};

Billing billingOf(const Rulebook& rules);

} // namespace understudy
