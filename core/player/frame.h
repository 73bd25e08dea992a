#pragma once

#include "core/model/sentence.h"
#include "core/player/camera.h"
#include "core/player/counters.h"
#include "core/player/inkwell.h"
#include "core/player/sprite.h"

namespace understudy {

using Patches = std::vector<Scenery::Patch>;

/// All that there is to draw. Hidden kinds are included: leave them out in play.
struct Frame {
    Size board;
    /// What rests, by chunk; empty chunks are left out. Draw a patch from `restingSprites`, and keep
    /// the picture for as long as its stamp, and those within `pictureOverhang` of it, stay the same.
    Patches patches;
    /// Drawn over the patches, in this order.
    std::vector<Sprite> sprites;
    /// The game's counters that are worth showing.
    std::vector<Tally> tallies;
    Standing standing = Standing::Playing;
    /// "You win!", "The red paddle wins!", "Game over"; empty while playing.
    Sentence verdict;
    /// From a `Camera`. With none, the whole board is seen.
    std::optional<Shot> shot;
    /// None unless the player's lines are laid in ink.
    std::optional<Inkwell> ink;
};

/// `glide` is as for `spriteAt`.
Frame frameOf(const World& world, const Rulebook& rules, std::optional<double> glide);

/// The resting things whose pictures may be over an area, in drawing order. They may reach beyond it.
std::vector<Sprite> restingSprites(const World& world, const Rulebook& rules, Area area);

/// In reading order.
Patches patchesOver(Area area, const Frame& frame);
/// The areas of the patches that are in one of those lists and not, with the same stamp, in the other.
std::vector<Area> changedAreas(const Patches& before, const Patches& after);

} // namespace understudy
