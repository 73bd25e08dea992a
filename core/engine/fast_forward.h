#pragma once

#include "core/engine/input.h"
#include "core/engine/rulebook.h"

namespace understudy {

/// Is told of each event while play is fast-forwarded, as it happens. The world is then in mid-tick.
class Onlooker {
public:
    virtual ~Onlooker() = default;
    /// `rule` is none if the event is untaught, and `asks` then says whether it is of the sort that asks.
    /// `tick` is the one that it happens in, from 1.
    virtual void saw(const Event& event, RuleId rule, bool asks, std::int64_t tick) = 0;
};

struct Stretch {
    /// Fewer than were asked for if the level ended or a rule ran away.
    int ticks = 0;
    /// If there is one, the world is of no use.
    RuleId runaway{};
};

/// Leaves the world just as so many calls of `tick` would, with `input` in the first and no questions.
/// Ticks in which things only wait cost next to nothing.
Stretch fastForward(World& world, const Rulebook& rules, const Input& input, int ticks,
                    Onlooker* onlooker = nullptr);

/// The ticks that must pass before the object can hop again. It can do so in the last of them.
int ticksToNextHop(const Object& object, const World& world, const Rulebook& rules);

/// If nothing more can happen until the player acts: the ticks until every wait has run out.
std::optional<int> ticksToStillness(const World& world, const Rulebook& rules);

/// An equal world for a search to begin from. All copies of a world count themselves in one place, which
/// threads would fight over; those of this one have a place of their own.
World separateCopyOf(World world);

/// The memory that a world takes, without what it shares with other worlds. Ask before copying it.
std::size_t bytesOwnedBy(const World& world);

} // namespace understudy
