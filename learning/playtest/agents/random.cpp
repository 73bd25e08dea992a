#include "core/model/fixed.h"
#include "learning/playtest/agents/simple_agents.h"
#include "learning/playtest/dice.h"

namespace understudy::bots {
namespace {

class RandomAgent final : public Agent {
public:
    explicit RandomAgent(std::uint64_t seed) : dice_(seed) {}

    std::optional<Act> decide(const Situation& situation) override {
        if (situation.challenge.repertoire().draws && strokesLeft_ > 0) {
            --strokesLeft_;
            return Act{.stroke = anyLine(situation.world.area().size)};
        }
        if (!last_.held.isEmpty() && !dice_.oneIn(3))
            return last_;
        situation.challenge.listActs(situation.world, acts_);
        last_ = acts_.empty() ? Act{} : dice_.pick(acts_);
        return last_;
    }

private:
    Shared<Line> anyLine(Size board) {
        const auto anyPoint = [&] {
            return pointOf({dice_.fraction() * board.width, dice_.fraction() * board.height});
        };
        return Shared<Line>(Line{anyPoint(), anyPoint()});
    }

    Dice dice_;
    int strokesLeft_ = 2;
    Act last_;
    std::vector<Act> acts_;
};

} // namespace

AgentMaker randomAgents(const Challenge& challenge) {
    return [hasChoices = !challenge.repertoire().isEmpty()](std::uint64_t go) -> std::unique_ptr<Agent> {
        return hasChoices || go == 0 ? std::make_unique<RandomAgent>(go) : nullptr;
    };
}

} // namespace understudy::bots
