#include "learning/playtest/search/a_star.h"

#include "learning/playtest/search/search_tree.h"
#include "learning/playtest/table_bytes.h"

#include <queue>
#include <tsl/robin_set.h>

namespace understudy::bots {
namespace {

class AStar : public Solver {
public:
    AStar(const Challenge& challenge, const Guide& guide)
        : challenge_(challenge), guide_(guide),
          tree_(challenge.rules(), challenge.start()), nearest_{0, guide.estimate(challenge.start()).total(),
                                                                SearchTree::root} {
        open_.push(nearest_);
    }

    std::optional<Conclusion> step() override;
    Plan best() const override { return tree_.planTo(nearest_.node); }
    std::size_t bytes() const override {
        return tree_.bytes() + bytesOfTable(seen_) + (open_.size() * sizeof(Candidate));
    }

private:
    struct Candidate {
        int whole = 0;
        int left = 0;
        SearchTree::Node node = 0;

        friend auto operator<=>(const Candidate&, const Candidate&) = default;
    };

    void expandNext();

    const Challenge& challenge_;
    const Guide& guide_;
    SearchTree tree_;
    Candidate nearest_;
    std::priority_queue<Candidate, std::deque<Candidate>, std::greater<>> open_;
    tsl::robin_set<std::uint64_t> seen_;
    SearchTree::Node expanding_ = SearchTree::root;
    World world_;
    /// Those still to be tried there, last first.
    std::vector<Act> acts_;
};

void AStar::expandNext() {
    expanding_ = open_.top().node;
    open_.pop();
    world_ = tree_.worldAt(expanding_);
    challenge_.listActs(world_, acts_);
    std::ranges::reverse(acts_);
}

std::optional<Conclusion> AStar::step() {
    if (acts_.empty() && open_.empty())
        return Conclusion{};
    if (acts_.empty()) {
        expandNext();
        return std::nullopt;
    }
    World next = world_;
    const Move move{acts_.back(), challenge_.play(next, acts_.back())};
    acts_.pop_back();
    if (next.standing == Standing::Won)
        return Conclusion{Verdict::Winnable, tree_.planTo(tree_.add(expanding_, move, std::move(next)))};
    if (next.standing == Standing::Lost || !seen_.insert(challenge_.keyOf(next)).second)
        return std::nullopt;
    const int left = guide_.estimate(next).total();
    const SearchTree::Node node = tree_.add(expanding_, move, std::move(next));
    const Candidate candidate{tree_.depthOf(node) + left, left, node};
    open_.push(candidate);
    if (left < nearest_.left)
        nearest_ = candidate;
    return std::nullopt;
}

} // namespace

std::unique_ptr<Solver> aStarSearch(const Challenge& challenge, const Guide& guide) {
    return std::make_unique<AStar>(challenge, guide);
}

} // namespace understudy::bots
