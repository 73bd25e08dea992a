#pragma once

#include "core/format/field.h"
#include "learning/teaching/protocol/protocol.h"

// Both throw `BadInput`.
namespace understudy {

/// Reads an `act` line.
AgentTurn readTurn(const Field& line, const Session& session);

command::Stroke readStrokePath(const Field& path);

} // namespace understudy
