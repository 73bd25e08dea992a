#pragma once

#include "learning/playtest/agents/agent.h"

// The agents that never look ahead. Each plays differently from one go to the next, and always the same in
// the same go. The challenge must outlive them.
namespace understudy::bots {

/// Does any of the things that a player can, and keeps a key down for a while once it has pressed it.
AgentMaker randomAgents(const Challenge& challenge);

/// Keeps going one way, and jumps whenever it may. It has a go for each way and each of a few rhythms.
AgentMaker forwardJumpers(const Challenge& challenge);

/// Is told which keys walk and jump, and then sees only the `Observation`.
AgentMaker reactiveAgents(const Challenge& challenge);

} // namespace understudy::bots
