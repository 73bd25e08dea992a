#include "tests/bench/simulated/hidden_game.h"

#include "core/engine/tick.h"
#include "core/model/lists.h"
#include "tests/bench/simulated/hidden_rules.h"
#include "tests/bench/simulated/judge.h"
#include "tests/bench/simulated/round.h"

namespace understudy::simulated {
namespace {

/// To the engine "nothing happens" is not the same as no rule: a thing that has changed would fall back on
/// the rules of what it was, and letting go of one key would not take up another that is held.
Rulebook withNothingElse(const Setting& setting, const std::vector<Rule>& drawn) {
    Game game = setting.blank;
    game.rules = drawn;
    const auto complete = [&](const Trigger& trigger) {
        if (!game.ruleFor(trigger))
            game.rules.push_back({.trigger = trigger, .cases = {{{}, {{}}}}});
    };
    for (KindId mover{}; numberOf(mover) < game.kinds.size(); mover = idAfter(mover)) {
        complete({Cause::Release, Group::of(mover)});
        complete({Cause::Edge, Group::of(mover)});
        for (KindId other{}; numberOf(other) < game.kinds.size(); other = idAfter(other)) {
            complete({Cause::Touch, Group::of(mover), Group::of(other)});
            if (game.kind(other).solid)
                complete({Cause::Blocked, Group::of(mover), Group::of(other)});
        }
    }
    for (std::size_t index = 0; index < game.rules.size(); ++index)
        game.rules[index].id = static_cast<RuleId>(index + 1);
    return Rulebook(std::move(game));
}

/// What came up in some play.
struct Census {
    std::vector<const Outcome*> fired;
    /// Those that have no drawn rule.
    std::vector<Trigger> vacant;
    bool ranAway = false;

    void note(const Happening& happening, const HiddenGame& game) {
        if (happening.rule != RuleId::None && numberOf(happening.rule) <= game.drawn.size()) {
            addOnce(fired, happening.outcome);
            return;
        }
        const Trigger trigger = game.rules.triggerFor(happening.event);
        if (!anyOf(vacant, [&](const Trigger& known) { return sameEvents(known, trigger); }))
            vacant.push_back(trigger);
    }
};

Census takeCensus(const HiddenGame& game, Luck::Use boards, int ticks) {
    Census census;
    for (int number = 0; ticks > 0 && !census.ranAway; ++number) {
        Round round(game.setting, game.rules, Luck(game.seed, boards, number));
        for (World world = round.start(); ticks > 0 && !Round::isOver(world) && !census.ranAway; --ticks) {
            const Input input = round.inputFor(world);
            TickResult result = tick(std::move(world), game.rules, input);
            for (const Happening& happening : result.happenings)
                census.note(happening, game);
            census.ranAway = result.runaway != RuleId::None;
            world = std::move(result.world);
        }
    }
    return census;
}

/// Grows a game a few rules at a time, each for something that happens under the rules so far.
class Drawing {
public:
    Drawing(HiddenGame& game, int rules, int conditions, Luck& luck)
        : game_(game), rules_(rules), conditions_(conditions), luck_(luck) {}

    /// Says whether it came to a lively game.
    bool run() {
        constexpr int trialTicks = 1500;
        Census census;
        for (int pass = 0; pass < 12 + rules_; ++pass) {
            addRules(census.vacant);
            const bool whole = std::ssize(game_.drawn) == rules_;
            game_.rules = withNothingElse(game_.setting, game_.drawn);
            census = whole ? takeCensus(game_, Luck::Use::Judging, judgedTicks)
                           : takeCensus(game_, Luck::Use::Trying, trialTicks);
            if (census.ranAway)
                return false;
            if (whole && !dropIdleRules(census))
                return true;
        }
        return false;
    }

private:
    bool isVacant(const Trigger& trigger) const {
        return !anyOf(game_.drawn, [&](const Rule& rule) { return sameEvents(rule.trigger, trigger); });
    }

    /// The keys and starts that get things moving.
    std::vector<Trigger> openingTriggers() const {
        std::vector<Trigger> triggers;
        for (const Key key : {Key::Left, Key::Right, Key::Up, Key::Down})
            if (wayOf(key).y == 0 || rules_ >= 11)
                triggers.push_back({.cause = Cause::Press, .key = key});
        for (const KindId kind : game_.setting.kinds({Part::Mover}))
            triggers.push_back({Cause::Start, Group::of(kind)});
        if (!game_.setting.kinds({Part::Shot}).empty())
            triggers.push_back({.cause = Cause::Press, .key = Key::Space});
        return triggers;
    }

    /// The cause is picked first, or else contacts would crowd out the rest.
    std::optional<Trigger> pickTrigger(std::vector<Trigger> triggers) {
        triggers.push_back({.cause = Cause::Press, .key = Key::Space});
        for (const KindId kind : game_.setting.kinds({Part::Mover, Part::Block, Part::Item}))
            triggers.push_back({Cause::Click, Group::of(kind)});
        const Cause cause = luck_.oneOf({Cause::Blocked, Cause::Blocked, Cause::Blocked, Cause::Blocked,
                                         Cause::Touch, Cause::Touch, Cause::Touch, Cause::Touch, Cause::Edge,
                                         Cause::Edge, Cause::Edge, Cause::Gone, Cause::Gone, Cause::Counter,
                                         Cause::Counter, Cause::Counter, Cause::Click, Cause::Press});
        std::erase_if(triggers, [&](const Trigger& trigger) {
            return trigger.cause != cause || !isVacant(trigger) ||
                   (cause == Cause::Counter && trigger.counter != fuel);
        });
        return triggers.empty() ? std::nullopt : std::optional(luck_.oneOf(triggers));
    }

    void add(const Trigger& trigger, bool isOpening) {
        const auto places = static_cast<int>(rules_ - std::ssize(game_.drawn));
        const auto wanted = static_cast<int>(conditions_ - std::ranges::count_if(game_.drawn, hasCondition));
        // A condition on a key or a start leaves less going on, so those get fewer than their share.
        const bool withCondition =
            wanted >= places || luck_.between(1, places * (isOpening ? 3 : 1)) <= wanted;
        if (places > 0)
            game_.drawn.push_back(drawRule(trigger, withCondition, game_.setting, luck_));
    }

    void addRules(const std::vector<Trigger>& seen) {
        for (const Trigger& trigger : openingTriggers())
            if (isVacant(trigger) && std::ssize(game_.drawn) < rules_)
                add(trigger, true);
        const auto goal = std::min<std::ptrdiff_t>(rules_, std::ssize(game_.drawn) + 2 + (rules_ / 10));
        for (int tries = 0; tries < 50 && !seen.empty() && std::ssize(game_.drawn) < goal; ++tries)
            if (const std::optional<Trigger> trigger = pickTrigger(seen))
                add(*trigger, false);
    }

    /// Says whether there were any.
    bool dropIdleRules(const Census& census) {
        const auto dropped = std::erase_if(game_.drawn, [&](const Rule& rule) {
            return anyOf(game_.rules.game().ruleFor(rule.trigger)->cases,
                         [&](const Case& branch) { return !contains(census.fired, branch.outcomes.data()); });
        });
        game_.rulesRedrawn += static_cast<int>(dropped);
        return dropped > 0;
    }

    HiddenGame& game_;
    int rules_;
    int conditions_;
    Luck& luck_;
};

} // namespace

HiddenGame drawHiddenGame(std::uint64_t seed, std::optional<int> rules) {
    Luck luck(seed, Luck::Use::Drawing);
    // These two are settled first, so that drawing again does not favour small or plain games.
    const int count = rules.value_or(luck.between(5, 15));
    const int conditions = (count + luck.between(0, 2)) / 3;
    HiddenGame game{.seed = seed, .rules = Rulebook(Game{})};
    for (;; ++game.restarts) {
        game.setting = drawSetting(count, luck);
        game.drawn.clear();
        if (Drawing(game, count, conditions, luck).run())
            break;
    }
    for (std::size_t index = 0; index < game.drawn.size(); ++index)
        game.drawn[index].id = static_cast<RuleId>(index + 1);
    return game;
}

} // namespace understudy::simulated
