#pragma once

#include "learning/rules/aim.h"

namespace understudy {

/// Aims that one action must meet together, and the roles through which it might.
struct Casting {
    /// At least one, all of one aspect.
    std::vector<Aim> aims;
    /// Likeliest first.
    std::vector<Role> roles;
};

/// Works out whom each aim is about. `lesson.event.mover` is the rule's subject; for `start`, so is
/// everything of its kind.
std::vector<Casting> cast(const std::vector<Aim>& aims, const Lesson& lesson);

/// The rings of cells between two areas, plus one; 0 if they overlap.
int gapBetween(Area a, Area b);

} // namespace understudy
