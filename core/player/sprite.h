#pragma once

#include "core/engine/rulebook.h"

namespace understudy {

/// One picture, and where it goes.
struct Sprite {
    ObjectId id{};
    KindId kind{};
    /// The top-left corner of its whole cells. A kind with a trim is drawn smaller, in the middle of them.
    Spot at;
    Size size;
    /// Zero until it first moves. Off the grid it is left or right, and `slant` does the rest.
    Cell facing;
    /// Degrees clockwise about its middle, after it has been turned to its facing.
    double slant = 0;
    /// For a piece of a drawn line, which is ink and no picture: its length in cells.
    double span = 0;

    Spot middle() const { return {at.x + (size.width / 2.0), at.y + (size.height / 2.0)}; }
};

/// How a picture, which is drawn facing right, is turned. Left is its mirror image.
enum class Pose : std::uint8_t { Right, Left, Up, Down };

Pose poseOf(const Kind& kind, Cell facing);

/// The sprite's slant, but words stay level unless physics tips them over.
double shownSlantOf(const Sprite& sprite, const Kind& kind);

/// The frame that shows at this tick of a game.
std::size_t frameAtTick(const Artwork& artwork, std::int64_t tick);

/// The thing exactly where it is.
Sprite spriteOf(const Thing& thing, const Kind& kind);

/// Where one object is drawn. `glide` is how much of the next tick has passed, from 0 to 1. Without it, as
/// for a question, it is exactly where it is.
Sprite spriteAt(const Object& object, const World& world, const Rulebook& rules, std::optional<double> glide);

/// The most cells by which a picture can stick out of its thing's `area`.
int pictureOverhang(const Rulebook& rules);

} // namespace understudy
