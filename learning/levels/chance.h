#pragma once

#include "core/model/geometry.h"
#include "learning/playtest/dice.h"

namespace understudy::levels {

using bots::Dice;

/// Both ends can come up. With `most` below `least` it is `least`.
inline int rollBetween(Dice& dice, int least, int most) {
    const int choices = std::max(1, most - least + 1);
    return least + static_cast<int>(dice.roll(static_cast<std::size_t>(choices)));
}

inline Cell anyCellIn(Area area, Dice& dice) {
    const int x = rollBetween(dice, area.at.x, area.right() - 1);
    return {x, rollBetween(dice, area.at.y, area.bottom() - 1)};
}

} // namespace understudy::levels
