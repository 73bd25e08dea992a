#include "tests/bench/simulated/judge.h"

#include "core/actions/wording.h"
#include "tests/bench/simulated/blame.h"
#include "tests/bench/simulated/round.h"

namespace understudy::simulated {
namespace {

std::string differenceIn(const World& before, const Input& input, const Rulebook& learned,
                         const HiddenGame& hidden) {
    const std::optional<Culprit> culprit = blame(before, input, learned, hidden.rules);
    if (!culprit)
        return "no one event is to blame";
    std::string words = describe(culprit->event, learned.game()).text();
    for (const auto& [label, rules] : {std::pair("hidden", &hidden.rules), std::pair("learned", &learned)})
        if (const Rule* rule = rules->match(culprit->event).rule)
            words += std::string("\n    ") + label + ": " + describe(*rule, rules->game()).text();
    return words;
}

} // namespace

bool agree(const World& a, const World& b) {
    if (a.chance == b.chance)
        return a.hash() == b.hash();
    World rewound = b;
    rewound.chance = a.chance;
    return a.hash() == rewound.hash();
}

std::optional<std::string> firstDifference(const HiddenGame& hidden, const Game& learned) {
    const Rulebook rules(learned);
    int ticks = judgedTicks;
    for (int number = 0; ticks > 0; ++number) {
        Round round(hidden.setting, hidden.rules, Luck(hidden.seed, Luck::Use::Judging, number));
        for (World world = round.start(); ticks > 0 && !Round::isOver(world); --ticks) {
            const Input input = round.inputFor(world);
            const World wanted = tick(world, hidden.rules, input, {.list = false}).world;
            World got = tick(world, rules, input, {.list = false}).world;
            if (!agree(wanted, got))
                return differenceIn(world, input, rules, hidden);
            world = std::move(got);
        }
    }
    return std::nullopt;
}

} // namespace understudy::simulated
