#pragma once

#include "tests/support/teacher.h"

/// Half-taught games that several stories begin from.
namespace understudy::scenes {

/// The arrows step the hero, and nothing moves by itself. Play is at tick 1.
Teacher walker(const Rows& rows);

/// On `#o   #`, the ball has just been taught to bounce off the right wall and score 1. That is rule 3.
Teacher rally();

/// The hero ran into a brick to no effect, took a dot that counts as a key, and ran into the brick again.
/// That second event has been reopened, and is still to be answered.
Teacher backAtTheDoor();

/// As that, once it has been shown that the brick disappears.
Teacher unlockedDoor();

} // namespace understudy::scenes
