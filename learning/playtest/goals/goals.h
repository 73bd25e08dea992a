#pragma once

#include "core/engine/rulebook.h"

namespace understudy::bots {

/// Something that the rules say must come about on the way to a win.
struct Goal {
    enum class Sort : std::uint8_t {
        /// One of `subject` touches, or runs into, one of `other`.
        Meet,
        /// None of `subject` is left.
        Clear,
        /// Every one of `subject` has one of `other` on it.
        Cover,
        /// The counter reaches `value`.
        Count,
        /// One of `subject` gets to the edge of the board.
        Leave,
        /// One of `subject` is in the row `value`, or the column.
        Row,
        Column,
        /// `value` ticks pass, or something happens that bots cannot aim for.
        Last
    };

    Sort sort = Sort::Last;
    Group subject;
    Group other;
    CounterId counter{};
    int value = 0;

    friend bool operator==(const Goal&, const Goal&) = default;
};

/// One way to win: a case of a rule that does.
struct Victory {
    const Rule* rule = nullptr;
    /// What its condition asks for, and last its trigger.
    std::vector<Goal> goals;
};

/// Empty if no rule wins. The rulebook must outlive them.
std::vector<Victory> victoriesOf(const Rulebook& rules);

/// The goals whose events bring a `Clear` or a `Count` nearer, or make something that a `Meet` needs.
std::vector<Goal> meansTo(const Goal& goal, const Rulebook& rules);

/// The live kinds that a group covers.
std::vector<KindId> kindsOf(Group group, const Rulebook& rules);

} // namespace understudy::bots
