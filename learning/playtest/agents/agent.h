#pragma once

#include "learning/playtest/challenge.h"
#include "learning/playtest/goals/guide.h"
#include "learning/playtest/observation.h"
#include "learning/playtest/solver.h"

namespace understudy::bots {

/// What an agent has before it at one decision.
struct Situation {
    const Challenge& challenge;
    /// For those that look ahead, by copying and stepping it.
    const World& world;

    Observation observation() const { return observe(world, challenge.rules(), challenge.repertoire()); }
};

/// Plays one decision at a time, as a person does.
class Agent {
public:
    virtual ~Agent() = default;

    /// The keys to hold or tap, or a click. An agent that needs more than a few milliseconds returns none,
    /// and is asked again about the same situation.
    virtual std::optional<Act> decide(const Situation& situation) = 0;
};

/// Makes the agent for one go, from 0. With none there are no more goes.
using AgentMaker = std::function<std::unique_ptr<Agent>(std::uint64_t go)>;

/// Has agents play the challenge from its start, one go after another, until one wins. A go ends when it is
/// lost, or has long come no nearer to a win.
std::unique_ptr<Solver> solverPlaying(AgentMaker maker, const Challenge& challenge, const Guide& guide);

} // namespace understudy::bots
