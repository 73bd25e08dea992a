#pragma once

#include "core/model/sentence.h"
#include "core/player/camera.h"
#include "core/player/counters.h"

namespace understudy {

struct Sprite {
    ObjectId id{};
    KindId kind{};
    /// The top-left corner, in cells.
    Spot at;
    Size size;
    /// Zero until it first moves.
    Cell facing;
};

/// All that there is to draw. Hidden kinds are included: leave them out in play.
struct Frame {
    Size board;
    /// What rests, by chunk; empty chunks are left out. Draw a patch from `restingSprites`, and keep
    /// the picture for as long as its stamp stays the same.
    std::vector<Scenery::Patch> patches;
    /// Drawn over the patches, in this order.
    std::vector<Sprite> sprites;
    /// The game's counters that are worth showing.
    std::vector<Tally> tallies;
    Standing standing = Standing::Playing;
    /// "You win!", "The red paddle wins!", "Game over"; empty while playing.
    Sentence verdict;
    /// From a `Camera`. With none, the whole board is seen.
    std::optional<Shot> shot;
};

/// `glide` is how much of the next tick has passed, from 0 to 1. Without it, as for a question,
/// everything is drawn exactly on its cell.
Frame frameOf(const World& world, const Rulebook& rules, std::optional<double> glide);

/// Where one object is drawn. `glide` is as above.
Sprite spriteAt(const Object& object, const World& world, const Rulebook& rules, std::optional<double> glide);

/// The resting things that overlap an area, in drawing order. Larger ones may reach beyond it.
std::vector<Sprite> restingSprites(const World& world, const Rulebook& rules, Area area);

} // namespace understudy
