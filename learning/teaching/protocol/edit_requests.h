#pragma once

#include "core/format/field.h"
#include "learning/teaching/session.h"

namespace understudy {

/// What the protocol calls the edits.
std::vector<std::string_view> editNames();

/// Reads a line that has one of those names. Without a "level", it is about the one in play.
Edit readEdit(const Field& line, const Session& session);

} // namespace understudy
