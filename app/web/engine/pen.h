#pragma once

#include "core/player/player.h"
#include "core/player/tried_lines.h"

namespace understudy {

/// Makes clicks and lines of what a mouse or a finger does on the board, and hands them to the player.
class Pen {
public:
    explicit Pen(Player& player) : player_(player) {}

    /// `cellPixels` is how large a cell looks, which decides how far a click may slip.
    void press(Spot spot, double cellPixels);
    void move(Spot spot);
    void release();
    /// Call it whenever the player may have moved on.
    void follow();

    /// The line that is being drawn, if one is.
    const WetLine* line() const { return press_ && press_->isStroke ? &press_->line : nullptr; }
    const TriedLines& tried() const { return tried_; }

private:
    struct Press {
        WetLine line;
        Spot from;
        double cellPixels = 1;
        bool isStroke = false;
    };

    void click(Spot spot);

    Player& player_;
    std::optional<Press> press_;
    TriedLines tried_{player_.world()};
};

} // namespace understudy
