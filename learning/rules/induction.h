#pragma once

#include "learning/rules/example.h"
#include "learning/rules/witnessed.h"

namespace understudy {

/// What a rule's examples come to.
struct Induction {
    Rule rule;
    std::vector<Example> examples;
    /// By example: which camp it is in, or none if a newer one has overruled it. Each camp has its own
    /// outcomes.
    std::vector<std::optional<std::size_t>> camps;
    /// For each outcome of each camp, all the readings that fit.
    std::vector<Parts> outcomes;
    /// By case: other conditions that would do, likeliest first.
    std::vector<std::vector<Condition>> runnersUp;
};

/// Learns the rule's cases from its examples. A new one first narrows the readings; failing that it brings a
/// condition; and where nothing tells two apart, the newer stands. What the rule plays now, and what is
/// pinned, is kept where it still fits. `watched` ranks the conditions.
Result<Induction> induce(const Rule& rule, const Rulebook& rules, std::span<const Witnessed> watched = {});

} // namespace understudy
