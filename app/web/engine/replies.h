#pragma once

#include "app/web/engine/pen.h"
#include "core/format/json_text.h"
#include "core/player/flourishes.h"

// What the page's script is told. app/web/script/types.d.ts describes the same shapes for it.
namespace understudy {

/// What never changes: the kinds' shapes, the cast, and the controls.
Json billingReply(const Rulebook& rules);

/// All that there is to draw and say now, but for what rests.
Json frameReply(const Player& player, const Frame& frame, const Flourishes& flourishes, const Pen& pen);

/// Leaves out hidden kinds.
Json spritesReply(std::span<const Sprite> sprites, const Game& game);

/// The fields that the script protocol's `state` has too.
Json stateReply(const Player& player);

} // namespace understudy
