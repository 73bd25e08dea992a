#pragma once

#include "learning/rules/aim.h"

namespace understudy {

/// The actions that each bring about one thing that was shown, most general first. Never empty.
using Readings = std::vector<Action>;

/// Every outcome that fits what was shown, in factored form: one reading from each part.
using Parts = std::vector<Readings>;

/// Whether to keep readings that only come close or are far-fetched, when there is a better one. A first
/// answer may be rough, but a correction is taken at its word.
enum class Latitude : bool { Strict, Loose };

/// Tries candidates on copies of the asked world, and keeps those that meet the aims.
Result<Parts> partsOf(const std::vector<Aim>& aims, const Lesson& lesson, Latitude latitude);

} // namespace understudy
