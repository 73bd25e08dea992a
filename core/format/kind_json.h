#pragma once

#include "core/format/field.h"
#include "core/model/game.h"

// How kinds, and all else that the maker sets by hand, are spelled: in a file, and in the protocol's edits.
namespace understudy {

/// `kind` with whichever of a kind's fields are given. Its family is left to the caller.
Kind readKindFields(const Field& field, Kind kind);
/// The names of those fields, and "family".
std::span<const std::string_view> kindFieldNames();
void addKind(Game& game, const Field& field);
Json kindJson(const Kind& kind, const Game& game);

/// Changes the counters that are named, and adds those that are new.
void readCounterTable(const Field& field, std::vector<Counter>& counters);
/// Null if there is nothing to say.
Json counterTableJson(const Game& game);

/// Takes up `about` and `camera`, where they are given.
Presentation readPresentation(const Field& owner, const Game& game);
void putPresentation(Json& owner, const Game& game);

Sound readSound(const std::string& name, const Field& wav);

/// Why a file could not hold it; empty if it can.
std::string faultIn(const Kind& kind);
std::string faultIn(const Sound& sound);
/// For the game's own pictures and sounds together.
std::string faultInMedia(const Game& game);

} // namespace understudy
