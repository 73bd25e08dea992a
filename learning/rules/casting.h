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

/// Works out whom each aim is about. `lesson.event.mover` is the rule's subject.
std::vector<Casting> cast(const std::vector<Aim>& aims, const Lesson& lesson);

/// The thing that a role's new one appears beside, when that is shown at `site`. It does not exist for the
/// game.
Thing anchorOf(const Role& role, Area site, const Lesson& lesson);

} // namespace understudy
