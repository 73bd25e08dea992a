#pragma once

#include "core/format/field.h"
#include "learning/teaching/session.h"

// Finds what a line of the protocol speaks of, in the session as it is now. Both throw `BadInput`.
namespace understudy {

/// The largest that every reader of JSON keeps exactly.
constexpr std::int64_t largestWhole = std::int64_t{1} << 53U;

/// An object is given by its id, its "kind", or where it is "at".
ObjectId findObject(const Field& field, const Session& session);

/// The line gives an "event" by its number, or the "last" of some sort.
EventId findEvent(const Field& line, const Session& session);

} // namespace understudy
