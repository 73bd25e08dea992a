#include "learning/playtest/search/best_first.h"

#include "core/engine/hash.h"

#include <deque>
#include <queue>
#include <tsl/robin_map.h>
#include <tsl/robin_set.h>

namespace understudy::bots {
namespace {

class BestFirst : public Solver {
public:
    BestFirst(const Challenge& challenge, const Guide& guide, SearchWeights weights)
        : challenge_(challenge), guide_(guide), weights_(weights) {
        add(challenge.start(), 0, 0, 0);
    }

    std::optional<Conclusion> step() override {
        if (open_.empty())
            return Conclusion{};
        const std::uint32_t index = open_.top().second;
        open_.pop();
        const std::unique_ptr<World> world = std::move(nodes_[index].world);
        worldBytes_ -= nodes_[index].bytes;
        challenge_.listActs(*world, acts_);
        for (std::uint32_t choice = 0; choice < acts_.size(); ++choice) {
            World next = *world;
            challenge_.play(next, acts_[choice]);
            const Standing standing = next.standing;
            if (standing == Standing::Lost || !seen_.insert(challenge_.keyOf(next)).second)
                continue;
            add(std::move(next), index, choice, nodes_[index].depth + 1);
            if (standing == Standing::Won)
                return Conclusion{Verdict::Winnable, planTo(static_cast<std::uint32_t>(nodes_.size() - 1))};
        }
        return std::nullopt;
    }
    Plan best() const override { return planTo(best_.second); }
    std::size_t bytes() const override { return worldBytes_ + (nodes_.size() * 128); }

private:
    struct Node {
        std::uint32_t parent, choice, depth, bytes;
        std::unique_ptr<World> world;
    };
    using Ranked = std::pair<double, std::uint32_t>;

    void add(World world, std::uint32_t parent, std::uint32_t choice, std::uint32_t depth) {
        const Estimate estimate = guide_.estimate(world);
        const Cell cell = challenge_.repertoire().playerIn(world).value_or(Thing{}).cell();
        const int visits = visits_[Hasher().add(cell).add(estimate.tasks).result()]++;
        const auto index = static_cast<std::uint32_t>(nodes_.size());
        open_.push({estimate.total() + (weights_.pathCost * depth) + (weights_.revisitCost * visits), index});
        best_ = std::min(best_, Ranked(estimate.total(), index));
        const auto bytes = static_cast<std::uint32_t>(bytesOwnedBy(world));
        worldBytes_ += bytes;
        nodes_.push_back({parent, choice, depth, bytes, std::make_unique<World>(std::move(world))});
    }

    Plan planTo(std::uint32_t index) const {
        std::vector<std::uint32_t> choices;
        for (; index != 0; index = nodes_[index].parent)
            choices.push_back(nodes_[index].choice);
        Plan plan;
        World world = challenge_.start();
        std::vector<Act> acts;
        for (auto choice = choices.rbegin(); choice != choices.rend(); ++choice) {
            challenge_.listActs(world, acts);
            plan.push_back({acts[*choice], challenge_.play(world, acts[*choice])});
        }
        return plan;
    }

    const Challenge& challenge_;
    const Guide& guide_;
    SearchWeights weights_;
    std::deque<Node> nodes_;
    std::priority_queue<Ranked, std::vector<Ranked>, std::greater<>> open_;
    tsl::robin_set<std::uint64_t> seen_;
    tsl::robin_map<std::uint64_t, int> visits_;
    std::vector<Act> acts_;
    Ranked best_{1e18, 0};
    std::size_t worldBytes_ = 0;
};

} // namespace

std::unique_ptr<Solver> bestFirstSearch(const Challenge& challenge, const Guide& guide,
                                        SearchWeights weights) {
    return std::make_unique<BestFirst>(challenge, guide, weights);
}

} // namespace understudy::bots
