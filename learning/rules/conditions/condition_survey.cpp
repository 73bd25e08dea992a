#include "learning/rules/conditions/condition_survey.h"

#include "core/actions/conditions.h"
#include "core/model/limits.h"
#include "core/model/lists.h"
#include "learning/rules/conditions/condition_tests.h"

#include <set>

namespace understudy {
namespace {

constexpr int pinnedCost = 10;
constexpr int mostNeighbours = 8;

Subset whereItPasses(const Test& test, const std::vector<std::optional<int>>& readings) {
    Subset holds;
    for (std::size_t index = 0; index < readings.size(); ++index)
        holds[index] = passes(test, readings[index]);
    return holds;
}

/// Of the thresholds that fit, the one next to the newest example is likeliest: that is where the maker
/// saw the need for it.
int slackOf(int threshold, std::optional<int> newest) {
    constexpr int mostSlack = 4;
    return newest ? std::min(mostSlack, *newest >= threshold ? *newest - threshold : threshold - 1 - *newest)
                  : 0;
}

bool isLine(const Test& test) { return test.of == Test::Of::Row || test.of == Test::Of::Column; }

/// How far a line is from the middle of the gap in the readings that it runs through.
int offCentre(int threshold, const std::vector<std::optional<int>>& readings) {
    int below = 0;
    int above = limits::boardSide;
    for (const std::optional<int> reading : readings)
        if (reading && *reading < threshold)
            below = std::max(below, *reading);
        else if (reading)
            above = std::min(above, *reading);
    return std::min(1, std::abs(threshold - ((below + 1 + above) / 2)));
}

/// The tests that a gauge makes with each number that it has read, or the gauge itself if it takes none.
std::vector<Test> withNumbers(Test test, const std::vector<std::optional<int>>& readings) {
    if (!test.comparesNumber())
        return {test};
    std::set<int> seen;
    std::set<int> thresholds{1};
    for (const std::optional<int> reading : readings)
        if (reading && seen.insert(*reading).second)
            thresholds.insert({*reading, *reading + 1});
    // Nothing says where between two rows or columns the line runs, and the middle is least wrong.
    if (isLine(test))
        for (auto low = seen.begin(); low != seen.end() && std::next(low) != seen.end(); ++low)
            thresholds.insert((*low + 1 + *std::next(low)) / 2);
    std::vector<Test> tests;
    for (const int threshold : thresholds) {
        test.value = threshold;
        test.exactly = false;
        tests.push_back(test);
        test.exactly = true;
        if (seen.contains(threshold))
            tests.push_back(test);
    }
    return tests;
}

} // namespace

Survey::Survey(const Rule& rule, std::span<const Example> examples, std::vector<const Situation*> situations,
               const Rulebook& rules)
    : rule_(rule), examples_(examples), situations_(std::move(situations)), rules_(rules),
      gauges_(measured(testsFor(rule.trigger, examples, rules))) {
    std::erase_if(gauges_, [](const Gauge& gauge) {
        return std::ranges::count(gauge.readings, gauge.readings.front()) == std::ssize(gauge.readings);
    });
}

std::vector<Survey::Gauge> Survey::measured(const std::vector<Test>& tests) const {
    std::vector<Gauge> gauges;
    gauges.reserve(tests.size());
    for (const Test& test : tests)
        gauges.push_back({test, {}});
    for (const Situation* situation : situations_) {
        World world = situation->world;
        const Scene scene(world, rules_);
        for (Gauge& gauge : gauges)
            gauge.readings.push_back(measure(gauge.test, {situation->event, scene}));
    }
    return gauges;
}

int Survey::unlikeness(std::size_t a, std::size_t b) const {
    return static_cast<int>(std::ranges::count_if(
        gauges_, [&](const Gauge& gauge) { return gauge.readings[a] != gauge.readings[b]; }));
}

Subset Survey::where(const Condition& condition) const {
    Subset holds = ~Subset() >> (mostSituations - size());
    for (const Gauge& gauge : measured(condition))
        holds &= whereItPasses(gauge.test, gauge.readings);
    return holds;
}

void Survey::addClues(const Gauge& gauge, std::vector<Clue>& clues) const {
    for (const Test& test : withNumbers(gauge.test, gauge.readings)) {
        const Subset holds = whereItPasses(test, gauge.readings);
        if (holds.none() || holds.count() == size())
            continue;
        int cost = costOf(test, rule_.trigger, examples_, rules_);
        if (test.comparesNumber() && !test.exactly)
            cost += isLine(test) ? offCentre(test.value, gauge.readings)
                                 : slackOf(test.value, gauge.readings[examples_.size() - 1]);
        if (contains(rule_.pinnedTests, test) || contains(rule_.pinnedTests, test.opposite()))
            cost = pinnedCost;
        clues.push_back({test, holds, cost});
        clues.push_back({test.opposite(), whereItPasses(test.opposite(), gauge.readings), cost + 1});
    }
}

std::vector<Clue> Survey::clues() const {
    std::vector<Clue> all;
    for (const Gauge& gauge : gauges_)
        if (gauge.test.of != Test::Of::Neighbours)
            addClues(gauge, all);
    std::ranges::stable_sort(all, {}, &Clue::cost);
    return all;
}

/// A thing goes by the nearest count that has been seen, but nothing is born on a guess.
int Survey::maskFor(const Gauge& gauge, const Subset& in, const Subset& out) const {
    std::set<int> yes;
    std::set<int> no;
    for (std::size_t index = 0; index < size(); ++index)
        if (in[index] || out[index])
            (in[index] ? yes : no).insert(gauge.readings[index].value_or(0));
    const bool guesses = rule_.trigger.subject != Group{} && !no.empty();
    unsigned mask = 0;
    for (int count = 0; count <= mostNeighbours; ++count) {
        const auto gap = [&](int seen) { return std::abs(seen - count); };
        if (yes.contains(count) ||
            (guesses && gap(std::ranges::min(yes, {}, gap)) < gap(std::ranges::min(no, {}, gap))))
            mask |= 1U << static_cast<unsigned>(count);
    }
    return static_cast<int>(mask);
}

std::vector<Clue> Survey::neighbourClues(const Subset& in, const Subset& out) const {
    std::vector<Clue> all;
    for (const Gauge& gauge : gauges_) {
        if (gauge.test.of != Test::Of::Neighbours)
            continue;
        Test test = gauge.test;
        test.value = maskFor(gauge, in, out);
        Subset holds = whereItPasses(test, gauge.readings);
        // A later showing need not repeat what an earlier one taught, nor an earlier one be complete.
        for (std::size_t alone = examples_.size(); alone < size(); ++alone)
            for (std::size_t shown = 0; shown < examples_.size() && out[alone]; ++shown)
                if (in[shown] && gauge.readings[shown] == gauge.readings[alone] &&
                    situation(alone).from != DemonstrationId::None &&
                    situation(shown).from != situation(alone).from)
                    holds[alone] = false;
        all.push_back({test, holds, costOf(test, rule_.trigger, examples_, rules_)});
    }
    return all;
}

} // namespace understudy
