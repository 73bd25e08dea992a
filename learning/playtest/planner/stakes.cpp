#include "learning/playtest/planner/stakes.h"

#include "core/actions/verb.h"
#include "core/model/lists.h"

namespace understudy::bots {
namespace {

/// A bot has both players' keys. It has each defend for this long before it lets one score.
constexpr int rallyTicks = 6 * ticksPerSecond;

std::vector<CounterId> suppliesIn(const Rulebook& rules) {
    std::vector<CounterId> supplies;
    for (const Rule* rule : rules.all(Cause::Counter))
        if (rule->trigger.value < rules.game().counter(rule->trigger.counter).start &&
            anyAction(*rule, [](const Action& action) { return action.verb == &verbs::lose; }))
            addOnce(supplies, rule->trigger.counter);
    return supplies;
}

std::vector<CounterId> talliesIn(const Rulebook& rules) {
    std::vector<CounterId> tallies;
    if (isMatch(rules))
        for (const Victory& victory : victoriesOf(rules))
            for (const Goal& goal : victory.goals)
                if (goal.sort == Goal::Sort::Count)
                    addOnce(tallies, goal.counter);
    return tallies;
}

} // namespace

bool isMatch(const Rulebook& rules) {
    std::vector<Winner> winners;
    for (const Rule& rule : rules.game().rules)
        forEachAction(rule, [&](const Action& action) {
            if (action.verb == &verbs::win && std::get<Winner>(action.values[0]).by == Winner::By::Kind)
                addOnce(winners, std::get<Winner>(action.values[0]));
        });
    return winners.size() > 1;
}

Stakes::Stakes(const Challenge& challenge, const Compass& compass)
    : challenge_(challenge), compass_(compass), perils_(challenge.rules()),
      movesPerTask_(3.0 * (challenge.start().area().right() + challenge.start().area().bottom())),
      supplies_(suppliesIn(challenge.rules())), tallies_(talliesIn(challenge.rules())) {}

int Stakes::countOf(CounterId counter, const World& world) const {
    return world.count(challenge_.rules().game().counters, counter);
}

Fortune Stakes::read(const World& world) const {
    Fortune fortune{.estimate = compass_.estimate(world),
                    .advancedTick = world.tick,
                    .lives = perils_.livesIn(world),
                    .score = countOf(CounterId::Score, world),
                    .hasPlayer = challenge_.repertoire().playerIn(world).has_value(),
                    .pointTick = world.tick};
    fortune.fewestMoves = fortune.estimate.moves;
    for (const CounterId tally : tallies_)
        fortune.points ^= countOf(tally, world);
    return fortune;
}

Fortune Stakes::after(const Fortune& before, const World& world) const {
    Fortune now = read(world);
    now.harmed =
        world.standing == Standing::Lost || now.lives < before.lives || (before.hasPlayer && !now.hasPlayer);

    double done = before.estimate.tasks - now.estimate.tasks;
    // Something that broke into pieces, and scored.
    if (done < 0 && now.score > before.score)
        done = 1;
    if (done == 0)
        now.fewestMoves = std::min(now.fewestMoves, before.fewestMoves);
    if (done <= 0 && now.fewestMoves >= before.fewestMoves)
        now.advancedTick = before.advancedTick;

    if (now.points == before.points)
        now.pointTick = before.pointTick;
    else if (done <= 0 || world.tick < before.pointTick + rallyTicks)
        done = -1;
    now.gained = before.gained + done;
    return now;
}

double Stakes::costOf(const Fortune& fortune, const World& world) const {
    constexpr double tasksPerSupply = 3;
    double tasks = -fortune.gained;
    for (const CounterId supply : supplies_)
        tasks -= tasksPerSupply * countOf(supply, world) /
                 std::max(1, challenge_.rules().game().counter(supply).start);
    return (tasks * movesPerTask_) + fortune.estimate.moves;
}

} // namespace understudy::bots
