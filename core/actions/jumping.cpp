// The verbs that give a body one impulse, and leave the rest to gravity.
#include "core/actions/perform.h"
#include "core/engine/gravity.h"

namespace understudy {
namespace {

Jump jumpOf(const Deed& deed, std::size_t footing) {
    Jump jump{riseFor(fixedOfThousandths(deed.value<int>(0)), deed.scene.rules().kind(deed.actor.kind)),
              {},
              static_cast<Footing>(deed.value<int>(footing))};
    // A flap is tapped, and so is the key that throws something.
    if (deed.event.cause == Cause::Press && deed.action.role.who == Role::Who::All &&
        jump.footing != Footing::Anywhere && !deed.scene.jumpsAreWhole())
        jump.key = deed.event.key;
    return jump;
}

void doJump(const Deed& deed) { attemptJump(deed.object(), jumpOf(deed, 1), deed.scene); }

void doLeap(const Deed& deed) {
    const int side = nearestWay(exactDirectionOf(deed.value<Way>(1), deed)).x;
    Jump jump = jumpOf(deed, 3);
    jump.across = side * std::min(fixedOfThousandths(deed.value<int>(2)), topBodySpeed);
    Object& object = deed.object();
    if (side != 0)
        object.facing = {side, 0};
    attemptJump(object, jump, deed.scene);
}

} // namespace

const Verb verbs::jump{.name = "jump",
                       .aspect = Aspect::Impulse,
                       .declared = {{{"height", ParameterType::Height}, {"from", ParameterType::Footing}}},
                       .sentence = "{0} jumps {1} high{2}",
                       .effect = doJump,
                       .suits = Verb::Suits::Bodies};

const Verb verbs::leap{.name = "leap",
                       .aspect = Aspect::Impulse,
                       .rank = 1,
                       .declared = {{{"height", ParameterType::Height},
                                     {"way", ParameterType::Stride},
                                     {"speed", ParameterType::Speed},
                                     {"from", ParameterType::Footing}}},
                       .sentence = "{0} leaps {2} at {3} a second, {1} high{4}",
                       .effect = doLeap,
                       .suits = Verb::Suits::Bodies};

} // namespace understudy
