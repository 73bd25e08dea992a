#pragma once

#include "learning/playtest/challenge.h"

namespace understudy::bots::proofs {

/// Hashes a world so that two with one hash play on alike. Unlike a `SearchKey`, it leaves out only what
/// cannot matter, however many more worlds that makes. It leaves out chance, so it is of no use once that is
/// drawn on.
class Fingerprint {
public:
    /// It knows nothing of links, the pointer, things off the grid, or a thing's own timer that repeats.
    static bool suits(const Challenge& challenge);
    /// The challenge must outlive it.
    explicit Fingerprint(const Challenge& challenge);

    std::uint64_t operator()(const World& world);

private:
    std::uint64_t detailOf(const Thing& thing) const;
    std::uint64_t hashOfThings(const World& world);
    std::uint64_t hashOfDrives(const World& world) const;

    const Rulebook& rules_;
    std::vector<bool> heeded_;
    bool readsFacings_;
    /// Things may be told apart by which they are, and ties between them by their order.
    bool keepsOrder_;
    /// The kinds for which more may matter than what is where.
    std::vector<KindId> detailed_;
    int oldestTimer_ = 0;
    std::vector<Thing> things_;
};

} // namespace understudy::bots::proofs
