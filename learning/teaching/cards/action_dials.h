#pragma once

#include "learning/teaching/cards/dials.h"

#include <functional>

namespace understudy {

/// A dial for one parameter of an action.
struct ActionDial {
    Dial dial;
    /// The parameter, for a setting within the dial's range.
    std::function<Value(double setting)> valueAt;
};

/// None unless the parameter is a number or a choice.
std::optional<ActionDial> numberDialOf(const Action& action, std::size_t parameter, const Game& game);

/// None unless the parameter is a way, and what goes that way can go at any angle.
std::optional<ActionDial> angleDialOf(const Action& action, std::size_t parameter, const Trigger& trigger,
                                      const Game& game);

} // namespace understudy
