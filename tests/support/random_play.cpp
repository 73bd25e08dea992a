#include "tests/support/random_play.h"

#include "core/actions/wording.h"
#include "core/engine/tick.h"

namespace understudy {

std::vector<KeyChange> KeyMasher::next() {
    constexpr unsigned ticksPerChange = 12;
    if (keys_.empty() || chance_() % ticksPerChange != 0)
        return {};
    const std::size_t index = chance_() % keys_.size();
    down_[index] = !down_[index];
    return {{keys_[index], down_[index]}};
}

std::vector<Key> keysOf(const Game& game) {
    std::vector<Key> keys;
    for (const Rule& rule : game.rules)
        if (rule.trigger.cause == Cause::Press)
            keys.push_back(rule.trigger.key);
    return keys;
}

std::vector<std::string> questionsInRandomPlay(const Game& taught, unsigned seed, int ticks) {
    const Rulebook answers(taught);
    Game known = taught;
    known.rules.clear();
    const auto learn = [&](const Event& event) {
        const Rule* rule = answers.match(event).rule;
        known.rules.push_back(rule ? *rule
                                   : Rule{.trigger = answers.triggerFor(event), .cases = {{{}, {{}}}}});
        known.rules.back().id = static_cast<RuleId>(known.rules.size());
    };

    Rulebook rules(known);
    const World start = World::begin(taught.levels.front(), taught.kinds, taught.counters, seed);
    World world = start;
    KeyMasher masher(keysOf(taught), seed);
    std::vector<std::string> questions;
    for (int played = 0; played < ticks; ++played) {
        const Input input{masher.next()};
        TickResult result = tick(world, rules, input, {.ask = true, .list = false});
        for (; result.question; result = tick(world, rules, input, {.ask = true, .list = false})) {
            questions.push_back(describe(*result.question, taught).text());
            for (const Thing& newcomer : result.question->newcomers)
                learn({Cause::Start, newcomer});
            if (result.question->newcomers.empty())
                learn(*result.question);
            rules = Rulebook(known);
        }
        world = result.world.standing == Standing::Playing ? result.world : start;
    }
    return questions;
}

} // namespace understudy
