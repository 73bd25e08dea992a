#pragma once

#include "core/engine/rulebook.h"

namespace understudy {

/// Hashes only what can still matter to play under one set of rules. It leaves out ids, the tick number,
/// and the counters, facings, homes and chance that no rule reads.
class SearchKey {
public:
    explicit SearchKey(const Rulebook& rules);

    std::uint64_t operator()(const World& world) const;

private:
    struct Read {
        bool facing = false;
        bool home = false;
    };

    void mark(Group group, bool Read::*what, const Rulebook& rules);
    void noteTest(const Test& test, const Trigger& trigger, const Rulebook& rules);
    void noteAction(const Action& action, const Trigger& trigger, const Rulebook& rules);
    void noteWay(const Way& way, const Role& role, const Trigger& trigger, const Rulebook& rules);
    std::uint64_t detailOf(const Thing& thing) const;

    std::vector<Read> readOfKind_;
    /// Those of which anything is read.
    std::vector<KindId> detailedKinds_;
    std::vector<bool> readsCounter_;
    /// The game's own, whose phases are part of the key.
    std::vector<Trigger> timers_;
    bool readsChance_ = false;
    bool readsPointer_;
};

} // namespace understudy
