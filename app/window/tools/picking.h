#pragma once

#include "app/window/stage/viewport.h"
#include "learning/teaching/question.h"

namespace understudy {

/// The question's own objects and those that the answer has touched, where the stage now shows them.
/// The mover comes first.
std::vector<Thing> thingsConcerned(const Question& question);

/// The object as the answer so far has left it, even if deleted. It does not exist if there is no such one.
Thing thingShown(const Question& question, ObjectId id);

/// Whether what the answer has deleted can still be picked, where it was.
enum class Deleted : std::uint8_t { LeftOut, Included };

/// What a point on the stage means: the likeliest thing, then any others that are stacked with it.
/// Small things need not be hit exactly, and the question's own are the easiest to hit.
std::vector<Thing> thingsAt(QPointF point, const Question& question, const Viewport& view,
                            Deleted deleted = Deleted::LeftOut);

/// From the point to the nearest edge of the rectangle; 0 inside it.
double distanceBetween(QPointF point, const QRectF& rect);

} // namespace understudy
