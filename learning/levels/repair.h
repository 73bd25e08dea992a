#pragma once

#include "learning/levels/brief.h"

namespace understudy::levels {

/// Fills in gaps that the player is too large for, and hollows that are walled in on every side, unless the
/// maker's levels have such things themselves. Locked cells, and those that things are in, stay as they are.
/// Gives the share of the board that it filled.
double closeGaps(Blueprint& blueprint, const Study& study, const Brief& brief);

/// Changes single cells, wherever that leaves fewer squares that the maker never drew.
void despeckle(Layout& terrain, const Study& study, const Brief& brief);

} // namespace understudy::levels
