#include "tests/bench/simulated/report.h"

#include "core/actions/verb.h"
#include "core/actions/wording.h"
#include "core/format/words_json.h"
#include "core/model/lists.h"
#include "tests/bench/simulated/hidden_rules.h"
#include "tests/bench/simulated/judge.h"

#include <iomanip>
#include <ostream>

namespace understudy::simulated {
namespace {

std::string sortOf(const Test& test) {
    constexpr std::array names{"side hit",   "kind",    "facing", "neighbour", "solid neighbour",
                               "neighbours", "counter", "row",    "column",    "number left"};
    if (test.of == Test::Of::Beside && test.cell.isZero())
        return "stands on";
    return names.at(static_cast<std::size_t>(test.of));
}

void printShares(std::ostream& out, const char* title, const std::map<std::string, int>& counts) {
    const char* separator = ": ";
    out << "  " << title;
    for (const auto& [name, count] : counts)
        out << std::exchange(separator, ", ") << name << ' ' << count;
    out << '\n';
}

int demonstrationsOf(RuleId rule, const Schooling& schooling) {
    return static_cast<int>(std::ranges::count_if(
        schooling.showings, [&](const Showing& showing) { return contains(showing.rules, rule); }));
}

bool joinsTests(const Rule& rule) { return rule.cases.size() + rule.cases.front().condition.size() > 3; }

/// A plain rule goes by its trigger, and any other by its test.
std::string sortOf(const Rule& rule) {
    if (!hasCondition(rule))
        return std::string(nameOf(rule.trigger.cause));
    return joinsTests(rule) ? "two tests" : sortOf(rule.cases.front().condition.front());
}

double meanOf(int total, int count) { return static_cast<double>(total) / std::max(1, count); }

/// The rule that took most demonstrations, as it is hidden and as it was learned.
std::string hardestRule(const HiddenGame& hidden, const Schooling& schooling) {
    const auto effort = [&](const Rule& rule) { return demonstrationsOf(rule.id, schooling); };
    const Rule& hardest = *std::ranges::max_element(hidden.drawn, {}, effort);
    const Rule* learned = schooling.learned.ruleFor(hardest.trigger);
    return std::to_string(effort(hardest)) + " demonstrations went on this rule.\n    hidden: " +
           describe(hardest, hidden.rules.game()).text() +
           (learned != nullptr ? "\n    learned: " + describe(*learned, schooling.learned).text() : "");
}

} // namespace

Trial tryTeaching(const HiddenGame& hidden, const Method& method) {
    Trial trial{teachHiddenGame(hidden, method)};
    trial.failure = firstDifference(hidden, trial.schooling.learned).value_or("");
    if (!trial.schooling.fault.empty())
        trial.failure = "Fault: " + trial.schooling.fault;
    else if (trial.schooling.gaveUp)
        trial.failure = "Gave up. " + hardestRule(hidden, trial.schooling);
    return trial;
}

void Contents::add(const HiddenGame& hidden) {
    ++games_;
    rulesRedrawn_ += hidden.rulesRedrawn;
    gamesTouchedUp_ += hidden.rulesRedrawn > 0 ? 1 : 0;
    restarts_ += hidden.restarts;
    for (const Rule& rule : hidden.drawn) {
        ++rules_;
        ++triggers_[std::string(nameOf(rule.trigger.cause))];
        forEachAction(rule, [&](const Action& action) { ++actions_[std::string(action.verb->name)]; });
        conditional_ += hasCondition(rule) ? 1 : 0;
        joined_ += joinsTests(rule) ? 1 : 0;
        for (const Case& branch : rule.cases)
            for (const Test& test : branch.condition)
                ++tests_[sortOf(test)];
    }
}

void Contents::print(std::ostream& out) const {
    out << games_ << " hidden games, with " << rules_ << " rules: " << conditional_
        << " have a condition, and " << joined_ << " of those join two tests\n"
        << "  Drawn again for a branch that never fired: " << rulesRedrawn_ << " rules, in "
        << gamesTouchedUp_ << " games; " << restarts_ << " whole games\n";
    printShares(out, "Triggers", triggers_);
    printShares(out, "Actions", actions_);
    printShares(out, "Tests", tests_);
}

void Scores::add(const HiddenGame& hidden, const Trial& trial) {
    ++games_;
    recovered_ += trial.failure.empty() ? 1 : 0;
    gaveUp_ += trial.schooling.gaveUp ? 1 : 0;
    faults_ += trial.schooling.fault.empty() ? 0 : 1;
    for (const Rule& rule : hidden.drawn) {
        Effort& effort = (hasCondition(rule) ? conditional_ : plain_)[sortOf(rule)];
        ++effort.rules;
        effort.demonstrations += demonstrationsOf(rule.id, trial.schooling);
    }
    for (const Showing& showing : trial.schooling.showings) {
        ++demonstrations_;
        nothingHappens_ += showing.rules.empty() ? 1 : 0;
        corrections_ += showing.isCorrection ? 1 : 0;
        refused_ += showing.refused ? 1 : 0;
    }
}

void Scores::print(std::ostream& out, const char* title, const Efforts& efforts) {
    Effort all;
    for (const auto& [sort, effort] : efforts) {
        all.rules += effort.rules;
        all.demonstrations += effort.demonstrations;
    }
    out << "  Demonstrations per " << title << ": " << meanOf(all.demonstrations, all.rules);
    const char* separator = "\n    ";
    for (const auto& [sort, effort] : efforts)
        out << std::exchange(separator, ", ") << sort << ' ' << meanOf(effort.demonstrations, effort.rules);
    out << '\n';
}

void Scores::print(std::ostream& out) const {
    out << std::fixed << std::setprecision(2) << "  Recovered: " << recovered_ << " of " << games_
        << " (gave up " << gaveUp_ << ", faults " << faults_ << ")\n";
    print(out, "plain rule", plain_);
    print(out, "rule with a condition", conditional_);
    out << "  Demonstrations per game: " << meanOf(demonstrations_, games_) << ", of which "
        << meanOf(nothingHappens_, games_) << " for events with no hidden rule, "
        << meanOf(corrections_, games_) << " corrections and " << meanOf(refused_, games_) << " refused\n";
}

} // namespace understudy::simulated
