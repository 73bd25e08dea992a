#include "core/actions/verb.h"

namespace understudy {

std::span<const Verb* const> vocabulary() {
    using namespace verbs;
    static constexpr std::array all{
        &go,     &carryOn,    &stop, &patrol, &step,  &walk,    &passThrough, &place, &spawn,  &verbs::remove,
        &become, &changeBack, &add,  &set,    &win,   &lose,    &face,        &hurry, &chase,  &track,
        &flee,   &wander,     &ride, &trail,  &sound, &message, &steer,       &spin,  &thrust, &aim,
        &follow, &glide,      &loop, &jump,   &leap,  &lay};
    return all;
}

} // namespace understudy
