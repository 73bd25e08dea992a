#include "learning/playtest/agents/gait.h"
#include "learning/playtest/agents/simple_agents.h"

namespace understudy::bots {
namespace {

/// The most decisions for which it waits before it jumps again.
constexpr std::uint64_t longestPause = 7;

class ForwardJumper final : public Agent {
public:
    ForwardJumper(Gait gait, Cell forward, int pause)
        : gait_(std::move(gait)), forward_(forward), pause_(pause) {}

    std::optional<Act> decide(const Situation& situation) override {
        const Observation seen = situation.observation();
        Act act;
        if (gait_.jump)
            jump(seen, act);
        else
            blunderOn(seen, act);
        gait_.press(gait_.keyFor(forward_), act);
        return act;
    }

private:
    /// The key stays down for the whole jump, and must be up for a moment before the next.
    void jump(const Observation& seen, Act& act) {
        waited_ = seen.mayJump ? waited_ + 1 : 0;
        jumping_ = jumping_ ? !seen.mayJump : waited_ > pause_;
        if (!jumping_)
            return;
        waited_ = 0;
        gait_.press(gait_.jump, act);
    }

    /// With nothing to jump with, it works the other keys, and turns when it gets no further.
    void blunderOn(const Observation& seen, Act& act) {
        waited_ = seen.corner == corner_ ? waited_ + 1 : 0;
        corner_ = seen.corner;
        if (waited_ > pause_) {
            forward_ = turnedRight(forward_);
            waited_ = 0;
        }
        if (!gait_.others.empty())
            gait_.press(gait_.others[decisions_++ % gait_.others.size()], act);
    }

    Gait gait_;
    Cell forward_;
    int pause_;
    int waited_ = 0;
    bool jumping_ = false;
    Cell corner_;
    std::size_t decisions_ = 0;
};

} // namespace

AgentMaker forwardJumpers(const Challenge& challenge) {
    const Gait gait(challenge.rules(), challenge.repertoire());
    std::vector<Cell> ways;
    for (const Cell way : {Cell{1, 0}, Cell{0, -1}, Cell{-1, 0}, Cell{0, 1}})
        if (gait.keyFor(way))
            ways.push_back(way);
    if (ways.empty())
        ways.push_back({1, 0});
    return [gait, ways,
            hasKeys = !challenge.repertoire().keys.empty()](std::uint64_t go) -> std::unique_ptr<Agent> {
        const auto way = static_cast<std::size_t>(go / (longestPause + 1));
        if (way >= ways.size() || (go > 0 && !hasKeys))
            return nullptr;
        return std::make_unique<ForwardJumper>(gait, ways[way], static_cast<int>(go % (longestPause + 1)));
    };
}

} // namespace understudy::bots
