#include "core/model/lists.h"
#include "learning/playtest/proofs/choices.h"
#include "learning/playtest/proofs/counts.h"
#include "learning/playtest/proofs/fingerprint.h"
#include "learning/playtest/proofs/proofs.h"
#include "learning/playtest/proofs/quota.h"
#include "learning/playtest/proofs/snags.h"
#include "learning/playtest/puzzle/turns.h"
#include "learning/playtest/table_bytes.h"

#include <deque>
#include <tsl/robin_set.h>

namespace understudy::bots {
namespace proofs {
namespace {

/// Beyond these there is no hope of an end, and the time and memory are better left to the others.
constexpr std::size_t mostBytes = std::size_t{96} << 20U;
constexpr std::size_t mostThingsToTry = 2048;
constexpr int mostCellsToTry = 4096;

/// A breadth-first search of every world that play can come to.
class Exhaustion : public Solver {
public:
    Exhaustion(const Challenge& challenge, Choices choices, const std::optional<std::vector<Hand>>& hands)
        : challenge_(challenge), rules_(challenge.rules()), choices_(std::move(choices)),
          fingerprint_(challenge), prospects_(challenge), start_(challenge.start()),
          byTurns_(hands && hasteGainsNothing(challenge, *hands)) {
        if (hands)
            start_.keys = {};
    }

    std::optional<Conclusion> step() override {
        constexpr int triesAtOnce = 400;
        if (trail_.empty())
            prepare();
        else
            for (int tries = 0; tries < triesAtOnce && !conclusion_; ++tries)
                tryNext();
        return bytes() > mostBytes ? conclusion_.value_or(Conclusion{}) : conclusion_;
    }

    Plan best() const override { return {}; }

    std::size_t bytes() const override {
        return prospects_.bytes() + openBytes_ + (trail_.size() * sizeof(Link) * 9 / 8) + bytesOfTable(seen_);
    }

private:
    /// How a world was come to.
    struct Link {
        std::uint32_t parent = 0;
        std::uint32_t choice = 0;
    };

    struct Open {
        World world;
        std::size_t bytes = 0;
    };

    void prepare() {
        if (prospects_.widenSome())
            return;
        if (const std::vector<const Rule*> hopes = hopesIn(prospects_); hopes.size() == 1)
            quota_ = quotaOf(*hopes.front(), prospects_);
        begin();
    }

    void begin() {
        trail_.assign(1, {});
        seen_ = {};
        open_.assign(1, {start_});
        openBytes_ = 0;
        at_ = {};
    }

    /// Returns the ticks, or none after a runaway. By turns, it waits for all to be still.
    std::optional<int> play(World& world, const Input& input) const {
        const Stretch stretch = fastForward(world, rules_, input, 1);
        if (stretch.runaway != RuleId::None)
            return std::nullopt;
        if (!byTurns_ || puzzle::anyHasOrders(world))
            return 1;
        return 1 + fastForward(world, rules_, {}, puzzle::ticksOfWaiting(world, rules_)).ticks;
    }

    void tryNext() {
        if (open_.empty()) {
            conclusion_ = Conclusion{.verdict = Verdict::Impossible, .reason = reason()};
            return;
        }
        if (at_.choice == 0)
            choices_.lookAt(open_.front().world);
        World world = open_.front().world;
        if (!play(world, choices_.at(at_.choice)) || world.chance != start_.chance) {
            conclusion_ = Conclusion{};
        } else if (world.standing == Standing::Won) {
            conclusion_ = win();
        } else if (world.standing == Standing::Playing && byTurns_ && puzzle::anyHasOrders(world)) {
            byTurns_ = false;
            begin();
        } else {
            admit(std::move(world));
            advance();
        }
    }

    void admit(World world) {
        if (world.standing != Standing::Playing || !seen_.insert(fingerprint_(world)).second)
            return;
        if (quota_ && quota_->countIn(world) < quota_->needed)
            return;
        const std::size_t bytes = bytesOwnedBy(world);
        open_.push_back({std::move(world), bytes});
        openBytes_ += bytes;
        trail_.push_back(at_);
    }

    void advance() {
        ++at_.choice;
        if (at_.choice < choices_.size())
            return;
        openBytes_ -= open_.front().bytes;
        open_.pop_front();
        at_ = {at_.parent + 1, 0};
    }

    /// It gives up if the win needs keys to change in an order that a plan cannot hold.
    Conclusion win() {
        std::vector<std::uint32_t> made{at_.choice};
        for (std::uint32_t node = at_.parent; node != 0; node = trail_[node].parent)
            made.push_back(trail_[node].choice);
        Plan plan;
        World world = start_;
        std::ranges::reverse(made);
        for (const auto choice : made) {
            choices_.lookAt(world);
            const Input input = choices_.at(choice);
            const Act act = actFor(input, KeySet::of(world));
            const int ticks = play(world, input).value_or(1);
            if (!plan.empty() && input.isEmpty())
                plan.back().ticks += ticks;
            else
                plan.push_back({act, ticks});
        }
        if (played(challenge_.start(), rules_, plan).standing != Standing::Won)
            return {};
        return {Verdict::Winnable, std::move(plan)};
    }

    Sentence reason() const {
        if (trail_.size() == 1)
            return "The bots tried everything that a player can do here, and nothing wins.";
        return Sentence::fill(
            "The bots tried everything that a player can do, in {0} positions, and nothing wins.",
            {std::to_string(trail_.size())});
    }

    const Challenge& challenge_;
    const Rulebook& rules_;
    Choices choices_;
    Fingerprint fingerprint_;
    Prospects prospects_;
    std::optional<Quota> quota_;
    World start_;
    bool byTurns_;

    /// By world, in the order found. Those in `open_` are the last.
    std::deque<Link> trail_;
    std::deque<Open> open_;
    std::size_t openBytes_ = 0;
    tsl::robin_set<std::uint64_t> seen_;
    Link at_;
    std::optional<Conclusion> conclusion_;
};

bool mayDependOnEarlierLevels(const Challenge& challenge) {
    const Game& game = challenge.rules().game();
    for (CounterId counter{}; numberOf(counter) < game.counters.size(); counter = idAfter(counter))
        if (mayBeCarriedIn(counter, challenge) && isHeeded(counter, game))
            return true;
    return false;
}

} // namespace
} // namespace proofs

std::unique_ptr<Solver> exhaustiveSearch(const Challenge& challenge) {
    const World& start = challenge.start();
    if (start.standing != Standing::Playing || start.resting.count() > proofs::mostThingsToTry ||
        start.area().size.width * start.area().size.height > proofs::mostCellsToTry ||
        challenge.repertoire().draws || !proofs::Fingerprint::suits(challenge) ||
        proofs::mayDependOnEarlierLevels(challenge))
        return nullptr;
    const std::optional<std::vector<proofs::Hand>> hands = proofs::handsOf(challenge);
    std::optional<proofs::Choices> choices = proofs::Choices::of(challenge, hands);
    if (!choices)
        return nullptr;
    return std::make_unique<proofs::Exhaustion>(challenge, std::move(*choices), hands);
}

} // namespace understudy::bots
