#include "tests/support/random_play.h"

#include "core/actions/wording.h"
#include "core/engine/tick.h"
#include "core/model/lists.h"

namespace understudy {
namespace {

/// The engine raises these events only for a rule that waits for them.
bool needsItsRule(const Trigger& trigger) {
    return trigger.cause == Cause::Timer || trigger.cause == Cause::Covered ||
           trigger.cause == Cause::Pattern || (trigger.cause == Cause::Counter && trigger.value != 0) ||
           (trigger.cause == Cause::Start && trigger.subject == Group{});
}

/// A game that takes on another's rules, one by one.
class Apprentice {
public:
    explicit Apprentice(const Game& taught) : answers_(taught), rules_(withSilentRules(taught)) {}

    const Rulebook& rules() const { return rules_; }

    void answer(const Event& question) {
        for (const Event& event : partsOf(question)) {
            const Rule* rule = answers_.match(event).rule;
            add(rule ? *rule : Rule{.trigger = answers_.triggerFor(event), .cases = {{{}, {{}}}}});
        }
    }

    /// Takes the rule of the first untaught event that has one. Says whether there was any.
    bool takeUp(const std::vector<Happening>& happenings) {
        for (const Happening& happening : happenings)
            for (const Event& event :
                 happening.rule == RuleId::None ? partsOf(happening.event) : std::vector<Event>())
                if (const Rule* rule = answers_.match(event).rule;
                    rule != nullptr && rules_.match(event).rule == nullptr) {
                    add(*rule);
                    return true;
                }
        return false;
    }

private:
    static Game withSilentRules(Game game) {
        std::erase_if(game.rules, [](const Rule& rule) { return !needsItsRule(rule.trigger); });
        return game;
    }

    static std::vector<Event> partsOf(const Event& event) {
        std::vector<Event> parts;
        parts.reserve(event.newcomers.size());
        for (const Thing& newcomer : event.newcomers)
            parts.push_back({Cause::Start, newcomer});
        return parts.empty() ? std::vector{event} : parts;
    }

    void add(Rule rule) {
        Game game = rules_.game();
        rule.id = game.rules.empty() ? RuleId{1} : idAfter(std::ranges::max(game.rules, {}, &Rule::id).id);
        game.rules.push_back(std::move(rule));
        rules_ = Rulebook(std::move(game));
    }

    Rulebook answers_;
    Rulebook rules_;
};

} // namespace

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

RandomPlayer::RandomPlayer(const Game& game, unsigned seed)
    : masher_(keysOf(game), seed), points_(Rulebook(game).readsPointer()), chance_(~seed) {
    for (const Rule& rule : game.rules)
        if (rule.trigger.cause == Cause::Click)
            for (const KindId kind : game.membersOf(rule.trigger.subject))
                addOnce(clickable_, kind);
}

Input RandomPlayer::next(const World& world) {
    constexpr unsigned ticksPerClick = 20;
    constexpr int ticksPerPoint = 12;
    const auto below = [&](int count) { return static_cast<int>(chance_() % static_cast<unsigned>(count)); };
    const auto anyCell = [&] {
        return Cell{below(world.area().size.width), below(world.area().size.height)};
    };
    Input input{masher_.next()};
    if (points_ && below(ticksPerPoint) == 0)
        input.pointer = Point::of(anyCell());
    if (clickable_.empty() || chance_() % ticksPerClick != 0)
        return input;
    const std::vector<Thing> targets = world.thingsOf(clickable_[chance_() % clickable_.size()]);
    if (targets.empty() || below(2) == 0)
        input.clicks.push_back(anyCell());
    else
        input.clicks.push_back(targets[chance_() % targets.size()].cell());
    return input;
}

std::vector<std::string> questionsInRandomPlay(const Game& taught, unsigned seed, int ticks) {
    Apprentice apprentice(taught);
    const World start = World::begin(taught.levels.front(), taught.kinds, taught.counters, seed);
    World world = start;
    RandomPlayer player(taught, seed);
    std::vector<std::string> questions;
    for (int played = 0; played < ticks; ++played) {
        const Input input = player.next(world);
        TickResult result;
        for (bool learned = true; learned;) {
            result = tick(world, apprentice.rules(), input, {.ask = true});
            learned = apprentice.takeUp(result.happenings);
            if (!learned && result.question) {
                questions.push_back(describe(*result.question, taught).text());
                apprentice.answer(*result.question);
                learned = true;
            }
        }
        const bool goesOn = result.world.standing == Standing::Playing && result.runaway == RuleId::None;
        world = goesOn ? result.world : start;
    }
    return questions;
}

} // namespace understudy
