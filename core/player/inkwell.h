#pragma once

#include "core/engine/rulebook.h"

namespace understudy {

/// What the player's next line will be made of, and how long it can be, in cells.
struct Inkwell {
    KindId kind{};
    double left = 0;
    double whole = 0;

    bool isBottomless() const { return whole >= limits::inkCells; }
};

/// Whether a rule does anything when the player draws.
bool takesStrokes(const Rulebook& rules);

/// None if no rule lays the player's lines.
std::optional<Inkwell> inkwellOf(const World& world, const Rulebook& rules);

/// A line while the player is drawing it. It stays on the board, and stops where its ink runs out.
class WetLine {
public:
    WetLine(Spot start, Size board, std::optional<Inkwell> ink);

    void extendTo(Spot spot);
    /// At least one.
    const std::vector<Spot>& spots() const { return spots_; }
    /// In cells.
    double length() const { return length_; }
    bool isDry() const { return length_ >= longest_ || spots_.size() >= limits::dragPoints; }

private:
    Spot onBoard(Spot spot) const;

    Size board_;
    double longest_;
    std::vector<Spot> spots_;
    double length_ = 0;
};

} // namespace understudy
