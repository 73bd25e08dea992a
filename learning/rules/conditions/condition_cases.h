#pragma once

#include "learning/rules/conditions/condition_survey.h"

namespace understudy {

/// A camp of examples, as a case of the rule would play it.
struct Branch {
    std::vector<Outcome> outcomes;
    /// The examples that it is for, and all that it would satisfy.
    Subset members;
    Subset suits;
    /// The watched events in which it was played.
    Subset watched;
};

struct CaseList {
    std::vector<Case> cases;
    /// By case: other conditions that would do, likeliest first.
    std::vector<std::vector<Condition>> runnersUp;
    /// Of the conditions, and of going against what was watched.
    int cost = 0;
};

/// Puts the branches in order, each behind the simplest condition that sets it apart from those after it. The
/// conditions that `rule` has now are kept where they still fit. `bystanders` are the situations that were
/// left alone, or watched as nothing happened.
CaseList casesFor(const std::vector<Branch>& branches, const Subset& bystanders, const Survey& survey,
                  const Rule& rule, const Rulebook& rules);

} // namespace understudy
