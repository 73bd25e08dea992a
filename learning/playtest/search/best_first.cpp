#include "learning/playtest/search/best_first.h"

#include "learning/playtest/search/dive.h"

#include <cmath>

namespace understudy::bots {
namespace {

/// In moves.
constexpr int leastPatience = 1000;

/// Luby's 1, 1, 2, 1, 1, 2, 4, ...: about as much time goes to tries of each length.
class PatienceSeries {
public:
    int next() {
        const int length = length_;
        if ((round_ & -round_) == length_) {
            ++round_;
            length_ = 1;
        } else {
            length_ *= 2;
        }
        return length;
    }

private:
    int round_ = 1;
    int length_ = 1;
};

class BestFirst : public Solver {
public:
    BestFirst(const Challenge& challenge, const Guide& guide, std::uint64_t seed, std::size_t mostBytes)
        : challenge_(challenge), guide_(guide), perils_(challenge.rules()), dice_(seed),
          mostBytes_(mostBytes), tree_(challenge.rules(), challenge.start()), dives_(seed == 0 ? 0 : 1) {
        beginDive();
    }

    std::optional<Conclusion> step() override;
    Plan best() const override {
        return dive_->debtAtTip() < leastDebt_ ? tree_.planTo(dive_->tip()) : bestPlan_;
    }
    std::size_t bytes() const override {
        return tree_.bytes() + dive_->bytes() + (bestPlan_.capacity() * sizeof(Move));
    }

private:
    /// The play that dives start from. Between dives it is all that the tree holds, so depths are nodes.
    struct Trail {
        SearchTree::Node tip = SearchTree::root;
        std::optional<int> debt;
        /// The start, and each node at which something was done.
        std::vector<SearchTree::Node> milestones{SearchTree::root};
    };

    DiveStyle nextStyle();
    void beginDive();
    void endDive();
    void followDive();

    const Challenge& challenge_;
    const Guide& guide_;
    Perils perils_;
    Dice dice_;
    std::size_t mostBytes_;
    SearchTree tree_;
    int dives_;
    Leanings leanings_;
    PatienceSeries patience_;
    Trail trail_;
    /// The milestone that the dive began at.
    std::size_t departure_ = 0;
    std::optional<Dive> dive_;
    Plan bestPlan_;
    int leastDebt_ = std::numeric_limits<int>::max();
};

std::optional<Conclusion> BestFirst::step() {
    const Dive::State state = dive_->step();
    if (state == Dive::State::Won)
        return Conclusion{Verdict::Winnable, tree_.planTo(dive_->tip())};
    if (state == Dive::State::OutOfMoves && departure_ == 0)
        return Conclusion{};
    if (state != Dive::State::Going || bytes() > mostBytes_) {
        endDive();
        beginDive();
    }
    return std::nullopt;
}

DiveStyle BestFirst::nextStyle() {
    DiveStyle style{.patience = leastPatience * patience_.next(), .seed = dice_.roll(1U << 30U)};
    if (dives_ == 0)
        return style;
    style.sight = dice_.pick(std::array{1, 2, 3, 5, 0});
    style.repeatCost = dice_.pick(std::array{2.0F, 4.0F, 8.0F});
    style.revisitCost = dice_.pick(std::array{0.05F, 0.25F, 1.0F});
    style.pathCost = dice_.pick(std::array{0.0F, 0.0F, 0.25F});
    leanings_.takeWhim(style.seed, dice_.pick(std::array{0, 10, 40, 100}));
    return style;
}

/// Going back by one or two milestones is as likely as by three to six, and so on.
void BestFirst::beginDive() {
    const std::size_t count = trail_.milestones.size();
    const auto back = static_cast<std::size_t>(std::pow(static_cast<double>(count + 2), dice_.fraction()));
    departure_ = count - std::min(count, back);
    dive_.emplace(Dive::Gear{challenge_, guide_, perils_, leanings_, tree_}, trail_.milestones[departure_],
                  nextStyle());
    ++dives_;
}

void BestFirst::endDive() {
    if (dive_->debtAtTip() < leastDebt_) {
        leastDebt_ = dive_->debtAtTip();
        bestPlan_ = tree_.planTo(dive_->tip());
    }
    const Outlook reached = guide_.outlookOn(tree_.worldAt(dive_->tip()));
    const Outlook former = guide_.outlookOn(tree_.worldAt(trail_.tip));
    const bool isBetter = !trail_.debt || dive_->debtAtTip() + leanings_.burdenOf(reached) <=
                                              *trail_.debt + leanings_.burdenOf(former);
    if (isBetter)
        followDive();
    else
        tree_.keepOnly(trail_.tip);
    leanings_.blame(isBetter ? reached : former);
}

void BestFirst::followDive() {
    trail_.milestones.resize(departure_ + 1);
    for (const SearchTree::Node node : dive_->milestones())
        trail_.milestones.push_back(static_cast<SearchTree::Node>(tree_.depthOf(node)));
    trail_.tip = static_cast<SearchTree::Node>(tree_.depthOf(dive_->tip()));
    trail_.debt = dive_->debtAtTip();
    tree_.keepOnly(dive_->tip());
}

} // namespace

std::unique_ptr<Solver> bestFirstSearch(const Challenge& challenge, const Guide& guide, std::uint64_t seed,
                                        std::size_t mostBytes) {
    return std::make_unique<BestFirst>(challenge, guide, seed, mostBytes);
}

} // namespace understudy::bots
