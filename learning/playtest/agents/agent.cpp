#include "learning/playtest/agents/agent.h"

#include <limits>

namespace understudy::bots {
namespace {

/// The ticks that a go may last without coming nearer. It grows, for games in which a win takes long waiting.
std::int64_t patienceOfGo(std::uint64_t go) {
    return std::int64_t{60} * ticksPerSecond * static_cast<std::int64_t>(std::bit_width(go + 1));
}

class AgentSolver final : public Solver {
public:
    AgentSolver(AgentMaker maker, const Challenge& challenge, const Guide& guide)
        : maker_(std::move(maker)), challenge_(challenge), guide_(guide) {}

    std::optional<Conclusion> step() override {
        if (!agent_ && !beginGo())
            return Conclusion{};
        if (world_.standing == Standing::Playing)
            playOneDecision();
        if (world_.standing == Standing::Won)
            return Conclusion{Verdict::Winnable, plan_};
        if (world_.standing == Standing::Lost || world_.tick - nearest_.tick > patienceOfGo(go_))
            endGo();
        return std::nullopt;
    }

    Plan best() const override {
        if (nearest_.distance >= bestDistance_)
            return best_;
        return Plan(plan_.begin(), plan_.begin() + nearest_.moves);
    }

    std::size_t bytes() const override {
        return (((3 * plan_.capacity()) + best_.capacity()) * sizeof(Move)) + bytesOwnedBy(world_);
    }

private:
    static constexpr int farthest = std::numeric_limits<int>::max();

    /// Where this go came nearest to a win.
    struct Nearest {
        int distance = farthest;
        std::ptrdiff_t moves = 0;
        std::int64_t tick = 0;
    };

    bool beginGo() {
        agent_ = maker_(go_);
        world_ = challenge_.start();
        plan_.clear();
        nearest_ = {.tick = world_.tick};
        return agent_ != nullptr;
    }

    void playOneDecision() {
        std::optional<Act> act = agent_->decide({challenge_, world_});
        if (!act)
            return;
        const int ticks = challenge_.play(world_, *act);
        plan_.push_back({std::move(*act), ticks});
        if (world_.standing != Standing::Playing)
            return;
        if (const int distance = guide_.estimate(world_).total(); distance < nearest_.distance)
            nearest_ = {distance, std::ssize(plan_), world_.tick};
    }

    void endGo() {
        if (nearest_.distance < bestDistance_) {
            // Whoever watches a go that was lost wants to see how.
            best_ = world_.standing == Standing::Lost ? plan_ : best();
            bestDistance_ = nearest_.distance;
        }
        agent_.reset();
        ++go_;
    }

    AgentMaker maker_;
    const Challenge& challenge_;
    const Guide& guide_;
    std::uint64_t go_ = 0;
    std::unique_ptr<Agent> agent_;
    World world_;
    Plan plan_;
    Nearest nearest_;
    /// Of the goes that have ended.
    Plan best_;
    int bestDistance_ = farthest;
};

} // namespace

std::unique_ptr<Solver> solverPlaying(AgentMaker maker, const Challenge& challenge, const Guide& guide) {
    return std::make_unique<AgentSolver>(std::move(maker), challenge, guide);
}

} // namespace understudy::bots
