#pragma once

#include "learning/rules/aim.h"

// What a drawn arc, or a turn, comes to in numbers.
namespace understudy {

inline bool isJump(const Action& action) {
    return action.verb == &verbs::jump || action.verb == &verbs::leap;
}
/// Of a jump.
inline Footing footingOf(const Action& jump) {
    return static_cast<Footing>(std::get<int>(jump.values.back()));
}

/// In cells, and no more than a rule can hold.
double drawnHeightOf(const Aim& aim);
/// 1 if the aim's arc goes to the right, -1 if to the left, and 0 if it goes straight up.
int sidewaysOf(const Aim& aim);
/// In cells a second, at least 0: what takes it along that arc, in the time that gravity allows.
double sidewaysSpeedOf(const Aim& aim, const Rulebook& rules);

/// It stands on something, has only just left it, or is about to settle on it. To the eye these are the same.
bool looksGrounded(const Thing& body, const Lesson& lesson);

/// 1 if the aim's turn is clockwise, and else -1.
int senseOf(const Aim& aim, const Event& event);

} // namespace understudy
