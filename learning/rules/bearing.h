#pragma once

#include "learning/rules/sketch.h"

namespace understudy {

/// How a drag bears on the things that stand out on the board: the player's, and any that is one of a kind.
struct Bearing {
    /// The one that it draws nearest to, if it draws near any, and whether it plainly homes in on that.
    Thing nears;
    bool homes = false;
    /// The one that it gets away from, and whether plainly so.
    Thing leaves;
    bool flees = false;
    bool isScribble = false;

    bool isPursuit() const { return homes || flees || isScribble; }
};

Bearing bearingOf(const Trace::Stroke& stroke, const Trace& trace, const Sketch& sketch,
                  const Rulebook& rules);

} // namespace understudy
