#pragma once

#include "learning/rules/witnessed.h"
#include "learning/teaching/advice/preview.h"

namespace understudy {

/// Two readings fit all that was shown, and play has come to a moment at which they differ.
struct Doubt {
    struct Side {
        /// "the ball bounces off"
        Sentence effect;
        std::vector<Ghost> ghosts;
    };

    RuleId rule{};
    /// The moment, to draw the ghosts on.
    Event event;
    World world;
    /// What the rule did, which `command::Confirm` keeps.
    Side played;
    /// What `command::Choose` with `alternative` would have it do.
    Side other;
    std::size_t alternative = 0;
};

/// Watches play for the first moment at which each rule's likeliest readings disagree.
class Doubter {
public:
    /// Takes `Report::witnessed`. A rule is doubted once, until it changes, and never if it is pinned.
    std::vector<Doubt> watch(std::span<const Witnessed> events, const Rulebook& rules);

private:
    struct Rivals {
        Rule rule;
        /// Empty once the rule has been doubted.
        std::vector<Rule> others;
    };

    void dropStaleRivals(const Game& game);
    Rivals& rivalsOf(const Rule& rule, const Rulebook& rules);

    std::vector<Rivals> rivals_;
    /// What the rivals can name, as it was when they were found.
    std::vector<Kind> kinds_;
    std::vector<std::string> families_;
    std::vector<Counter> counters_;
};

} // namespace understudy
