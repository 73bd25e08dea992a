#pragma once

#include "core/model/game.h"
#include "learning/rules/witnessed.h"

namespace understudy {

/// The latest events that the maker has watched and let stand, a few dozen for each rule. They rank the
/// conditions that a correction could mean. A copy is cheap.
class Watchlist {
public:
    static constexpr std::size_t mostForARule = 48;

    /// Events come in the order of their numbers. When a rule has too many, the older ones are thinned out.
    void add(Witnessed event);
    /// Forgets the events from this number on: the maker has gone back to before them.
    void dropFrom(std::int64_t id);
    void drop(RuleId rule);
    /// Forgets the events of rules that the game no longer has.
    void keepRulesOf(const Game& game);
    /// Oldest first.
    std::vector<Witnessed> of(RuleId rule) const;

private:
    struct Shelf {
        RuleId rule{};
        std::vector<Shared<Witnessed>> events;
    };

    std::vector<Shelf> shelves_;
};

} // namespace understudy
