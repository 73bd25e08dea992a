#pragma once

#include "learning/playtest/puzzle/stage.h"

namespace understudy::bots::puzzle {

/// Where the walker can get things to, found by putting one on each square that it can come to, the walker on
/// each side of it, and trying every key. Pushing, pulling, kicking and sliding are all the same to it.
class Shoves {
public:
    /// Numbers a kind on a square.
    using Berth = std::uint32_t;
    /// Where a thing is once it has disappeared.
    static constexpr Berth gone = 0;

    struct Shove {
        /// Where the walker stands, and the first square that the thing comes to.
        Stage::Square stand = 0;
        Stage::Square via = 0;
        std::uint16_t key = 0;
        /// Its own berth if nothing at all happened.
        Berth to = gone;
    };

    struct Entry {
        Thing thing;
        Stage::Square square = 0;
        std::vector<Shove> shoves;
    };

    /// It starts from where `things` are. Each is tried by itself in `ground`.
    Shoves(const Stage& stage, World ground, const Thing& walker, std::span<const Thing> things);

    /// Tries a few more berths, and says whether any are left.
    bool probeSome();

    /// By berth.
    const std::vector<Entry>& entries() const { return entries_; }
    /// None if no thing was seen to get there.
    std::optional<Berth> berthOf(KindId kind, Stage::Square square) const;
    /// Whether things of the kind have been tried.
    bool knows(KindId kind) const { return !berths_[numberOf(kind)].empty(); }
    /// Whether one thing stops another, and is neither pushed along by it nor changed.
    bool jams() const { return jams_.value_or(false); }
    std::size_t bytes() const;

private:
    struct Trial {
        Standing standing{};
        std::optional<Thing> thing;
        bool changedNothing = false;
    };

    Berth enter(const Thing& thing);
    Trial trial(std::span<const Thing> things, Cell stand, std::size_t key) const;
    void probe(Berth berth, Cell stand, std::size_t key);

    const Stage& stage_;
    World ground_;
    Thing walker_;
    std::vector<Entry> entries_{1};
    /// By kind, then square.
    std::vector<std::vector<Berth>> berths_;
    Berth probed_ = gone;
    std::optional<bool> jams_;
};

} // namespace understudy::bots::puzzle
