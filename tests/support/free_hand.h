#pragma once

#include "tests/support/drags.h"
#include "tests/support/teacher.h"

#include <functional>

// A hand that draws off the grid. Drags are given from where the thing is.
namespace understudy {

using Drawing = std::vector<Spot>;

/// `shape` gives the point for each share of the way, from 0 to 1.
Drawing drawingOf(const std::function<Spot(double)>& shape, int points = 40);
/// In degrees clockwise from the right.
Drawing lineAt(double degrees, double cells = 3);
/// Up, and down again to the height that it began at.
Drawing arcOf(double height, double width);
/// Each point but the first strays by up to `tremor` cells each way.
Drawing trembling(Drawing drawing, double tremor, std::mt19937& hand);

void drawOn(Teacher& teacher, const Object& object, const Drawing& drawing);
inline void drawOn(Teacher& teacher, const std::string& kind, const Drawing& drawing) {
    drawOn(teacher, teacher.object(kind), drawing);
}
/// Adds one, `offset` from the first of the kind `beside`.
Object addBeside(Teacher& teacher, const std::string& kind, const std::string& beside, Spot offset);

Spot whereIs(const Teacher& teacher, const std::string& kind);
/// Plays so many ticks, and says how far the kind got above where it was.
double heightReached(Teacher& teacher, const std::string& kind, int ticks);

/// A physical hero stands on a long floor, with room above. Nothing is taught but the start.
Teacher heroOnAFloor();
/// Teaches that hero a jump with a wobbly arc, and returns the height that the next whole jump reaches.
double heightLearnedFrom(double height, double tremor, drags::Artist& artist);

} // namespace understudy
