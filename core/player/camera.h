#pragma once

#include "core/engine/rulebook.h"

namespace understudy {

/// The part of a board that is to be seen.
struct Shot {
    /// No larger than the board.
    Size span;
    /// What belongs in the middle, as far as the board's edges allow.
    Spot focus;
    /// What is followed, if that is off the grid.
    ObjectId flier{};

    /// Where the middle of the view is.
    Spot middleOn(Size board) const;
};

/// The middle of a view that is `length` cells long and lies on the board, as near to `wanted` as can be.
double middleWithin(int board, double length, double wanted);

/// How much of the way to its goal a camera still has to go after this many ticks, from 1 to 0.
double lagAfter(double ticks);

/// Keeps one object of the game's followed kind in view. It goes by the world's own time, so it moves alike
/// on any display, and in slow motion, and when looking back.
class Camera {
public:
    /// None if the game follows nothing. `glide` is as for `frameOf`. It cuts to a level that is new.
    std::optional<Shot> follow(const World& world, const Rulebook& rules, std::optional<double> glide);

private:
    std::optional<Object> findSubject(const World& world, KindId kind) const;
    void keepNear(Spot middle, const Object& subject, const Rulebook& rules, Size span);

    Shared<Origin> origin_;
    KindId kind_{};
    /// It stays the subject when it turns into something else.
    Thing subject_;
    /// What the focus is on its way to.
    Spot goal_;
    Spot focus_;
    double ticks_ = 0;
};

} // namespace understudy
