#pragma once

#include "core/engine/referee.h"

// One free thing's move in one tick.
namespace understudy {

/// The move that it would make if nothing were in its way.
Point plannedMove(Object& object, const Scene& scene);
/// Whether something that does not march with it is in the way of that.
bool isAboutToStop(Object& object, const Scene& scene);

/// It goes as far as the first solid thing, raises `blocked` or `edge` there, and spends the rest of the tick
/// as the rule leaves it going. If it still presses on, it stops or, if it is being steered, slides.
void moveFreely(Referee& referee, Scene::Slot slot);

} // namespace understudy
