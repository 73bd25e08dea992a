#pragma once

#include "learning/rules/aim.h"

namespace understudy {

/// The lower, the likelier that the verb is what was meant. None if the aim's gesture cannot show it.
std::optional<int> costOfVerb(const Verb& verb, const Aim& aim, const Lesson& lesson);

} // namespace understudy
