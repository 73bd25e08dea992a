#pragma once

#include "app/window/stage/stage.h"
#include "app/window/studio/menu_items.h"
#include "app/window/studio/playback.h"

namespace understudy {

/// Gives a studio's stage the sounds, messages and pops of its document's play, and its menus Mute.
void addEffects(Stage& stage, Document& document, Playback& playback, FrameClock& clock, MenuItems& menus);

} // namespace understudy
