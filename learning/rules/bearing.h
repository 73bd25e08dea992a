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
    /// Off the grid: the one that it points at, and whether that is plainly why it goes that way.
    Thing sights;
    bool aims = false;

    bool isPursuit() const { return homes || flees || isScribble; }
};

Bearing bearingOf(const Trace::Stroke& stroke, const Trace& trace, const Sketch& sketch,
                  const Rulebook& rules);

/// A straight drag points at what is within so many degrees of it.
constexpr double sightDegrees = 12;

/// The same off the grid, where `drag` is what the stroke is taken to mean.
Bearing freeBearingOf(const FreeDrag& drag, const Trace::Stroke& stroke, const Trace& trace,
                      const Sketch& sketch, const Rulebook& rules);

} // namespace understudy
