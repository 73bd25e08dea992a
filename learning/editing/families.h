#pragma once

#include "core/model/game.h"

namespace understudy {

/// Puts the kind in the family of that name, new or old, or with no name in none. The rules of a family that
/// it was the last of go with it. Families are kept in the order of their first kinds, as a file has them.
void moveToFamily(Game& game, KindId kind, const std::string& family);

} // namespace understudy
