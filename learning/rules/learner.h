#pragma once

#include "learning/rules/aim.h"

namespace understudy {

/// The actions that each bring about one thing that was shown, most general first. Never empty.
using Readings = std::vector<Action>;

/// Every rule that fits an answer, in factored form: one reading from each part.
struct Finding {
    Trigger trigger;
    std::vector<Readings> parts;
};

/// Tries candidates on copies of the asked world, and keeps those that do what the maker showed. There is
/// one finding, except that a question about `start` has one for each kind.
Result<std::vector<Finding>> learn(const Lesson& lesson);

} // namespace understudy
