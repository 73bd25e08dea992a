// The verbs that count, and end the level.
#include "core/actions/perform.h"

namespace understudy {
namespace {

void doAdd(const Deed& deed) {
    const CounterId counter = deed.value<CounterId>(0);
    const std::int64_t before = deed.scene.count(counter, deed.actor);
    deed.scene.setCount(counter, deed.actor, before + deed.value<int>(1));
}

void doSet(const Deed& deed) {
    deed.scene.setCount(deed.value<CounterId>(0), deed.actor, deed.value<int>(1));
}

} // namespace

const Verb verbs::add{.name = "add",
                      .aspect = Aspect::Tally,
                      .needs = Verb::Needs::Either,
                      .declared = {{{"counter", ParameterType::Counter}, {"by", ParameterType::Change}}},
                      .sentence = "{2} {1}",
                      .effect = doAdd};

const Verb verbs::set{.name = "set",
                      .aspect = Aspect::Tally,
                      .rank = 1,
                      .needs = Verb::Needs::Either,
                      .declared = {{{"counter", ParameterType::Counter}, {"to", ParameterType::Number}}},
                      .sentence = "{1} is set to {2}",
                      .effect = doSet};

const Verb verbs::win{
    .name = "win",
    .aspect = Aspect::Ending,
    .needs = Verb::Needs::Game,
    .declared = {{{"winner", ParameterType::Winner}}},
    .sentence = "{1}",
    .effect = [](const Deed& deed) { deed.scene.end(Standing::Won, deed.value<Winner>(0)); }};

const Verb verbs::lose{.name = "lose",
                       .aspect = Aspect::Ending,
                       .needs = Verb::Needs::Game,
                       .sentence = "you lose",
                       .effect = [](const Deed& deed) { deed.scene.end(Standing::Lost, {}); }};

} // namespace understudy
