#pragma once

#include "core/model/board.h"
#include "core/model/demonstration.h"
#include "core/model/rule.h"

#include <string_view>

namespace understudy {

/// What surrounds the levels of a whole game.
struct Presentation {
    /// A line or two for the title screen: the story, or how to play.
    std::string about;
    /// The camera keeps this kind in view on a board that is larger than `view`. With none it shows all.
    std::optional<KindId> follows;
    Size view{20, 14};

    friend bool operator==(const Presentation&, const Presentation&) = default;
};

/// All that a game file holds. Copies share their boards and demonstrations.
struct Game {
    std::string title;
    std::vector<Kind> kinds;
    std::vector<std::string> families;
    std::vector<Counter> counters{Counter{"score", 0}};
    std::vector<Stack> legend;
    /// At least one.
    std::vector<Shared<Board>> levels;
    std::vector<Rule> rules;
    std::vector<Shared<Demonstration>> demonstrations;
    Presentation presentation;
    std::vector<Shared<Sound>> sounds;

    const Kind& kind(KindId id) const { return kinds.at(numberOf(id)); }
    const Counter& counter(CounterId id) const { return counters.at(numberOf(id)); }
    const Rule* rule(RuleId id) const;
    const Rule* ruleFor(const Trigger& trigger) const;
    const Demonstration* demonstration(DemonstrationId id) const;

    /// Those that have not been deleted: the ones to offer the maker.
    std::vector<KindId> liveKinds() const;
    const Sound* soundNamed(std::string_view name) const;
    std::optional<KindId> kindNamed(std::string_view name) const;
    std::optional<FamilyId> familyNamed(std::string_view name) const;
    std::optional<CounterId> counterNamed(std::string_view name) const;

    /// The kind's family or, if it has none, the kind alone.
    Group kinOf(KindId id) const;
    /// The kinds of a kind or family.
    std::vector<KindId> membersOf(Group group) const;
    /// The name of a kind or family.
    const std::string& nameOf(Group group) const;

    friend bool operator==(const Game&, const Game&) = default;
};

} // namespace understudy
