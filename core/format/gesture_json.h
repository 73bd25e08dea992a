#pragma once

#include "core/format/field.h"
#include "core/model/game.h"

#include <functional>

// A gesture is spelled the same in a game file and in the script protocol.
namespace understudy {

using ReadObject = std::function<ObjectId(const Field&)>;

/// The `do` of each gesture.
std::span<const std::string_view> gestureNames();

/// A gesture may also have a `say`, which is for the caller to read.
Gesture readGesture(const Field& field, const Game& game, const ReadObject& readObject);

/// A Count gesture but for its counter, which the caller reads. `start` is allowed too.
gesture::Count readCountAmount(const Field& field, const ReadObject& readObject);

Json gestureJson(const Gesture& gesture, const Game& game);

} // namespace understudy
