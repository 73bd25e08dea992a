#include "learning/rules/induction.h"

#include "core/model/lists.h"
#include "learning/rules/body_sense.h"
#include "learning/rules/conditions/condition_cases.h"
#include "learning/rules/conditions/separation.h"
#include "learning/rules/regrouping.h"

namespace understudy {
namespace {

/// The rest of a survey is for what was watched or left alone.
constexpr std::size_t mostExamples = mostSituations / 2;

/// Each part's pinned reading; else the one that is played now, unless this is all new; else the most
/// general.
Outcome playedOutcome(const Agreement& agreement, const Rule& rule) {
    const auto isPinned = [&](const Action& action) {
        return contains(rule.pinned, action) || anyOf(rule.tunedActions, [&](const Tuning<Action>& tuning) {
                   return tuning.chosen == action;
               });
    };
    const auto isPlayed = [&](const Action& action) {
        return rule.examples.size() > 1 &&
               anyAction(rule, [&](const Action& held) { return held == action; });
    };
    Outcome outcome;
    for (const Readings& readings : agreement.parts) {
        const Action* chosen = findIf(readings, isPinned);
        // Three drags that an exact reading fits are no coincidence.
        if (chosen == nullptr && agreement.examples.size() >= 3 && isVague(readings.front()))
            chosen = findIf(readings, [](const Action& reading) { return !isVague(reading); });
        chosen = chosen ? chosen : findIf(readings, isPlayed);
        outcome.push_back(chosen ? *chosen : readings.front());
    }
    return outcome;
}

bool isReadingOf(const Outcome& outcome, const Parts& parts) {
    return std::ranges::equal(outcome, parts, [](const Action& action, const Readings& readings) {
        return contains(readings, action);
    });
}

/// Drops the pins and dubs that no longer apply, and puts tuned numbers in their tests.
void applyPins(Rule& rule) {
    std::erase_if(rule.dubs, [&](const Dub& dub) { return !contains(rule.examples, dub.example); });
    std::erase_if(rule.pinned, [&](const Action& pin) {
        return !anyAction(rule, [&](const Action& action) { return action == pin; });
    });
    const auto isUnused = [&](const Test& test) {
        return !anyOf(rule.cases, [&](const Case& each) { return contains(each.condition, test); });
    };
    std::erase_if(rule.pinnedTests, isUnused);
    std::erase_if(rule.tunedTests, [&](const Tuning<Test>& tuning) { return isUnused(tuning.shown); });
    for (Case& each : rule.cases)
        for (const Tuning<Test>& tuning : rule.tunedTests)
            std::ranges::replace(each.condition, tuning.shown, tuning.chosen);
}

/// One way to sort the examples into camps, and the cases that tell those apart.
struct Draft {
    std::vector<Camp> camps;
    CaseList list;
    int cost = 0;
};

class Inducer {
public:
    Inducer(const Rule& rule, const Rulebook& rules, Evidence evidence, std::span<const Witnessed> watched)
        : rule_(rule), rules_(rules), examples_(std::move(evidence.examples)),
          others_(std::move(evidence.leftAlone)) {
        if (examples_.size() > mostExamples)
            examples_.erase(examples_.begin(), examples_.end() - mostExamples);
        watched = watched.last(std::min(watched.size(), mostExamples / 2));
        const std::size_t room = mostSituations - examples_.size() - watched.size();
        if (others_.size() > room)
            others_.erase(others_.begin(), others_.end() - static_cast<std::ptrdiff_t>(room));
        seen_.resize(others_.size());
        for (const Witnessed& event : watched) {
            others_.push_back({orientedTo(rule.trigger, event.event, *event.world, rules), *event.world});
            seen_.push_back(event.outcome);
        }
    }

    Induction induce();

private:
    std::size_t indexOf(const Example& example) const {
        return static_cast<std::size_t>(&example - examples_.data());
    }
    bool isPattern() const { return rule_.trigger.cause == Cause::Pattern; }
    const Survey& survey();
    std::vector<const Example*> standingExamples();
    Branch branchOf(const Camp& camp, const std::vector<const Example*>& standing) const;
    void addWhatGoesWithoutSaying(CaseList& list, const std::vector<const Example*>& standing) const;
    Draft draftOf(std::vector<Camp> camps, const std::vector<const Example*>& standing);
    Draft bestDraft();

    const Rule& rule_;
    const Rulebook& rules_;
    std::vector<Example> examples_;
    /// What was left alone or watched, and what happened in each.
    std::vector<Situation> others_;
    std::vector<Outcome> seen_;
    std::optional<Survey> survey_;
};

/// Most rules have examples that all agree, and never need one.
const Survey& Inducer::survey() {
    if (!survey_) {
        std::vector<const Situation*> situations;
        situations.reserve(examples_.size() + others_.size());
        for (const Example& example : examples_)
            situations.push_back(&example);
        for (const Situation& other : others_)
            situations.push_back(&other);
        survey_.emplace(rule_, examples_, std::move(situations), rules_);
    }
    return *survey_;
}

std::vector<const Example*> Inducer::standingExamples() {
    std::vector<const Example*> standing;
    for (const Example& newer : examples_) {
        std::erase_if(standing, [&](const Example* older) {
            if (newer.stance == Stance::Either || older->from == newer.from ||
                (older->parts == newer.parts && older->otherwise == newer.otherwise))
                return false;
            const bool clashes = newer.stance == Stance::Always || isJumpRedrawn(*older, newer) ||
                                 survey().unlikeness(indexOf(*older), indexOf(newer)) == 0;
            // A part that would have done nothing before is no reason to keep what the maker has overruled.
            const bool differs = newer.stance == Stance::Always && older->parts.size() != newer.parts.size();
            return clashes && (older->otherwise || differs || !agree(*older, newer, rules_));
        });
        standing.push_back(&newer);
    }
    return standing;
}

Branch Inducer::branchOf(const Camp& camp, const std::vector<const Example*>& standing) const {
    Branch branch;
    for (const Agreement& agreement : camp.outcomes) {
        const Outcome& outcome = branch.outcomes.emplace_back(playedOutcome(agreement, rule_));
        for (const Example* member : agreement.examples)
            branch.members.set(indexOf(*member));
        Agreement played;
        for (const Action& action : outcome)
            played.parts.push_back({action});
        for (const Example* example : standing)
            if (const auto both =
                    branch.members[indexOf(*example)] ? std::nullopt : narrowed(played, *example, rules_))
                branch.suits[indexOf(*example)] = camp.outcomes.size() == 1 && both->parts == played.parts;
        for (std::size_t other = 0; other < others_.size(); ++other)
            if (isReadingOf(seen_[other], agreement.parts) ||
                (!isPattern() && comeToTheSame(seen_[other], outcome, others_[other], rules_)))
                branch.watched.set(examples_.size() + other);
    }
    branch.suits |= branch.members;
    // "Sometimes" reads best with the nothing last.
    std::ranges::stable_partition(branch.outcomes, [](const Outcome& outcome) { return !outcome.empty(); });
    return branch;
}

/// It is only offered, if the rule has been at work without it.
void Inducer::addWhatGoesWithoutSaying(CaseList& list, const std::vector<const Example*>& standing) const {
    Case& only = list.cases.front();
    const Condition unspoken = unspokenConditionOf(only.outcomes.front(), standing, rules_);
    if (unspoken.empty())
        return;
    const bool doesWithout = anyOf(rule_.cases, [&](const Case& held) {
        return held.condition.empty() && held.outcomes == only.outcomes;
    });
    only.condition = doesWithout ? Condition() : unspoken;
    list.runnersUp.front() = {doesWithout ? unspoken : Condition()};
}

Draft Inducer::draftOf(std::vector<Camp> camps, const std::vector<const Example*>& standing) {
    std::vector<Branch> branches;
    branches.reserve(camps.size());
    Subset explained;
    for (const Camp& camp : camps)
        explained |= branches.emplace_back(branchOf(camp, standing)).watched;
    CaseList list{{{{}, branches.front().outcomes}}, {{}}};
    if (isPattern() || branches.size() > 1) {
        Subset bystanders;
        for (std::size_t other = 0; other < others_.size() && isPattern(); ++other)
            bystanders[examples_.size() + other] = seen_[other].empty();
        list = casesFor(branches, bystanders, survey(), rule_, rules_);
    } else {
        addWhatGoesWithoutSaying(list, standing);
    }
    const int cost = list.cost + costOf(camps) + frictionOf(others_.size() - explained.count());
    return {std::move(camps), std::move(list), cost};
}

Draft Inducer::bestDraft() {
    const std::vector<const Example*> standing = standingExamples();
    const auto unlike = [&](const Example& a, const Example& b) {
        return survey().unlikeness(indexOf(a), indexOf(b));
    };
    Draft best = draftOf(campsOf(standing, rules_, unlike), standing);
    // Examples that agree only because a reading would do nothing in some of them may not agree at all.
    const auto showsAllParts = [&](const Example* example) {
        return example->parts.size() == best.camps.front().outcomes.front().parts.size();
    };
    if (isPattern() || (best.camps.size() == 1 && allOf(standing, showsAllParts)))
        return best;
    for (std::vector<Camp>& camps : regroupingsOf(standing, rules_))
        if (costOf(camps) < best.cost && !haveSameReadings(camps, best.camps))
            if (Draft draft = draftOf(std::move(camps), standing); draft.cost < best.cost)
                best = std::move(draft);
    return best;
}

Induction Inducer::induce() {
    Draft draft = bestDraft();
    Induction induction{.rule = rule_, .camps = std::vector<std::optional<std::size_t>>(examples_.size())};
    for (std::size_t camp = 0; camp < draft.camps.size(); ++camp)
        for (const Agreement& agreement : draft.camps[camp].outcomes) {
            induction.outcomes.push_back(agreement.parts);
            for (const Example* member : agreement.examples)
                induction.camps[indexOf(*member)] = camp;
        }
    induction.rule.cases = std::move(draft.list.cases);
    induction.runnersUp = std::move(draft.list.runnersUp);
    applyPins(induction.rule);
    survey_.reset();
    induction.examples = std::move(examples_);
    return induction;
}

} // namespace

Result<Induction> induce(const Rule& rule, const Rulebook& rules, std::span<const Witnessed> watched) {
    return evidenceFor(rule, rules).map([&](Evidence evidence) {
        return Inducer(rule, rules, std::move(evidence), watched).induce();
    });
}

} // namespace understudy
