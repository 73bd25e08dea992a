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

    void noteAction(const Action& action, const Trigger& trigger, const Rulebook& rules);
    std::uint64_t detailOf(const Thing& thing) const;

    std::vector<Read> readOfKind_;
    std::vector<bool> readsCounter_;
    bool readsChance_ = false;
};

} // namespace understudy
