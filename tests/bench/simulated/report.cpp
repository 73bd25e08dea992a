#include "tests/bench/simulated/report.h"

#include "core/actions/verb.h"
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

double meanOf(int total, int count) { return static_cast<double>(total) / std::max(1, count); }

} // namespace

Trial tryTeaching(const HiddenGame& hidden, const Method& method) {
    Trial trial{teachHiddenGame(hidden, method)};
    trial.failure = firstDifference(hidden, trial.schooling.learned).value_or("");
    if (!trial.schooling.fault.empty())
        trial.failure = "Fault: " + trial.schooling.fault;
    else if (trial.schooling.gaveUp)
        trial.failure = "Gave up. " + trial.failure;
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
        joined_ += rule.cases.size() + rule.cases.front().condition.size() > 3 ? 1 : 0;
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
    const auto effortFor = [&](RuleId rule) -> Effort& {
        return hasCondition(*hidden.rules.game().rule(rule)) ? conditional_ : plain_;
    };
    for (const Rule& rule : hidden.drawn)
        ++effortFor(rule.id).rules;
    for (const Showing& showing : trial.schooling.showings) {
        ++demonstrations_;
        nothingHappens_ += showing.rules.empty() ? 1 : 0;
        corrections_ += showing.isCorrection ? 1 : 0;
        refused_ += showing.refused ? 1 : 0;
        for (const RuleId rule : showing.rules)
            ++effortFor(rule).demonstrations;
    }
}

void Scores::print(std::ostream& out) const {
    out << std::fixed << std::setprecision(2) << "  Recovered: " << recovered_ << " of " << games_
        << " (gave up " << gaveUp_ << ", faults " << faults_ << ")\n"
        << "  Demonstrations per rule: plain " << meanOf(plain_.demonstrations, plain_.rules)
        << "; with a condition " << meanOf(conditional_.demonstrations, conditional_.rules) << '\n'
        << "  Demonstrations per game: " << meanOf(demonstrations_, games_) << ", of which "
        << meanOf(nothingHappens_, games_) << " for events with no hidden rule, "
        << meanOf(corrections_, games_) << " corrections and " << meanOf(refused_, games_) << " refused\n";
}

} // namespace understudy::simulated
