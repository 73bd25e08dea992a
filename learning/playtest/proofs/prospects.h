#pragma once

#include "learning/playtest/challenge.h"
#include "learning/playtest/proofs/zone.h"

namespace understudy::bots::proofs {

/// What may ever become of some kinds. Those that can turn into one another are one clan, since a thing takes
/// its orders, and the rules of its former kind, with it.
struct Clan {
    /// What hops is stopped by walls. What is put, carried, made, off the grid or let through is not.
    enum class Roams : std::uint8_t { Never, ByHops, Anywhere };

    Roams roams = Roams::Never;
    /// A rule may add more.
    bool isMade = false;
    /// It moves only one cell at a time, straight away from a thing in `pushers` that has run into it.
    bool isOnlyPushed = true;
    /// Those of the start.
    std::vector<Thing> things;
    /// Where one may be, and where it may disappear or change its kind.
    Zone cells;
    Zone goesAt;
    Zone pushers;

    bool mayExist() const { return isMade || !things.empty(); }
    bool mayGo(const Thing& thing) const {
        return roams == Roams::Never ? goesAt.overlaps(thing.area()) : !goesAt.isEmpty();
    }
};

/// What one of the game's counters may ever be.
struct Bounds {
    std::int64_t least = 0;
    std::int64_t most = 0;
    bool mayRise = false;
    bool mayFall = false;
    /// A thing's own count of it may change.
    bool ownMayChange = false;

    friend bool operator==(const Bounds&, const Bounds&) = default;
};

/// More than all that can ever happen on a level, whatever the player does and chance picks. It begins as the
/// level does, and widens by each case of a rule that it cannot rule out, until no case adds anything.
class Prospects {
public:
    /// Whether the level is small enough.
    static bool suits(const Challenge& challenge);
    /// The challenge must outlive it.
    explicit Prospects(const Challenge& challenge);

    /// Does a little of the widening, and says whether there is more. Nothing may be concluded until there is
    /// none.
    bool widenSome();

    const Challenge& challenge() const { return challenge_; }
    const Clan& clanOf(KindId kind) const { return clans_[clanNumbers_[numberOf(kind)]]; }
    /// Each once, and only those that may exist. `Anything` is taken for every kind.
    std::vector<const Clan*> clansOf(Group group) const;
    Zone cellsOf(Group group) const;
    const Bounds& boundsOf(CounterId counter) const { return bounds_[numberOf(counter)]; }
    std::size_t bytes() const;

private:
    struct Firing {
        const Rule* rule = nullptr;
        const Outcome* outcome = nullptr;
    };

    // In prospects.cpp
    Size board() const { return challenge_.start().area().size; }
    std::vector<KindId> kindsOf(Group group) const;
    Clan& edit(KindId kind) { return clans_[clanNumbers_[numberOf(kind)]]; }
    void place(const Thing& thing);
    void letRoam(Clan& clan, Clan::Roams roams);
    void join(KindId a, KindId b);
    void spread();
    // In effects.cpp
    void allow(const Action& action, const Trigger& trigger);
    void allowMove(Clan& clan, const Action& action, const Trigger& trigger);
    Zone whereItActs(const Role& role, const Trigger& trigger) const;
    std::int64_t mostTimes(const Firing& firing) const;
    void count(const Action& action, const Firing& firing, std::vector<Bounds>& bounds) const;
    void count();

    const Challenge& challenge_;
    std::vector<Clan> clans_;
    std::vector<std::size_t> clanNumbers_;
    std::vector<Bounds> bounds_;
    /// Those of this round.
    std::vector<Firing> firings_;
    std::size_t nextRule_ = 0;
    bool widened_ = true;
    bool goesStraight_;
};

/// Whether nothing ever hops along a diagonal.
bool allGoesStraight(const Challenge& challenge);

/// Whether the action has what is run into step one cell the way that it was pushed.
bool isPush(const Action& action, const Trigger& trigger);

} // namespace understudy::bots::proofs
