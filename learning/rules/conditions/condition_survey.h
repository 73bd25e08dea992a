#pragma once

#include "learning/rules/example.h"

#include <bitset>

namespace understudy {

constexpr std::size_t mostSituations = 1024;
/// Some of a survey's situations, a bit each.
using Subset = std::bitset<mostSituations>;

/// A test, where it holds, and how unlikely it is that a maker means it.
struct Clue {
    Test test;
    Subset holds;
    int cost = 0;
};

/// Everything that a condition could ask, measured in each of a rule's situations.
class Survey {
public:
    /// The examples come first among the situations, of which there are at most `mostSituations`. All must
    /// outlive the survey.
    Survey(const Rule& rule, std::span<const Example> examples, std::vector<const Situation*> situations,
           const Rulebook& rules);

    std::size_t size() const { return situations_.size(); }
    const Situation& situation(std::size_t index) const { return *situations_[index]; }
    /// In how many respects two situations differ.
    int unlikeness(std::size_t a, std::size_t b) const;
    Subset where(const Condition& condition) const;

    /// Every test that holds in some of the situations and not in others.
    std::vector<Clue> clues() const;
    /// For a pattern: counts of neighbours that take in all of `in`, and as little of `out` as they can.
    std::vector<Clue> neighbourClues(const Subset& in, const Subset& out) const;

private:
    /// A test without its number.
    struct Gauge {
        Test test;
        std::vector<std::optional<int>> readings;
    };

    std::vector<Gauge> measured(const std::vector<Test>& tests) const;
    void addClues(const Gauge& gauge, std::vector<Clue>& clues) const;
    int maskFor(const Gauge& gauge, const Subset& in, const Subset& out) const;

    const Rule& rule_;
    std::span<const Example> examples_;
    std::vector<const Situation*> situations_;
    const Rulebook& rules_;
    std::vector<Gauge> gauges_;
};

} // namespace understudy
