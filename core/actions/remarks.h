#pragma once

#include "core/model/gesture.h"
#include "core/model/rule.h"

#include <optional>

// A sound or a message, as a gesture and as an action.
namespace understudy {

/// None for any other sort of action or gesture.
std::optional<Remark> remarkOf(const Action& action);
std::optional<Remark> remarkOf(const Gesture& gesture);

Action actionOf(const Remark& remark);
Gesture gestureOf(const Remark& remark);

/// A long message is cut short, for a sentence that quotes it.
std::string briefly(const std::string& message);

bool isRemarkOf(Remark::Form form, const Action& action);
/// The text of the first remark of that form in any of the outcomes; empty if there is none.
std::string remarkIn(const std::vector<Outcome>& outcomes, Remark::Form form);

} // namespace understudy
