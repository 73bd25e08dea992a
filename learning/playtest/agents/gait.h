#pragma once

#include "learning/playtest/repertoire.h"

namespace understudy::bots {

/// Which keys walk and jump, as the rules tell: what a person is told before they play.
struct Gait {
    Gait(const Rulebook& rules, const Repertoire& repertoire);

    /// In the order of `fourWays`. A key that jumps is not among them.
    std::array<std::optional<Key>, 4> walks;
    std::optional<Key> jump;
    /// The rest of those that do anything.
    std::vector<Key> others;
    /// The player drops when nothing holds it up.
    bool falls = false;
    KeySet toHold;

    std::optional<Key> keyFor(Cell way) const;
    /// Has the act hold the key or tap it, as suits that key. With none it does nothing.
    void press(std::optional<Key> key, Act& act) const;
};

} // namespace understudy::bots
