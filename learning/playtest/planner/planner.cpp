#include "learning/playtest/planner/planner.h"

#include "core/actions/verb.h"
#include "core/model/lists.h"
#include "learning/playtest/planner/lookahead.h"

#include <limits>

namespace understudy::bots {
namespace {

constexpr int usualHorizonTicks = 2 * ticksPerSecond;
constexpr int usualTrials = 12;
/// So many times a play is backed up to save one life, before the life is spent.
constexpr int setbacksPerLife = 5;
/// A play that has come no nearer for this long looks further ahead, and in the end is taken back.
constexpr int stallTicks = 8 * ticksPerSecond;
constexpr int stallsPerGo = 12;
constexpr std::int64_t longestPlayTicks = limits::timerTicks;

class RollingPlanner : public Solver {
public:
    RollingPlanner(const Challenge& challenge, const Guide& guide, std::uint64_t seed)
        : challenge_(challenge), compass_(challenge, guide), stakes_(challenge, compass_),
          lookahead_(challenge, stakes_, seed) {}

    std::optional<Conclusion> step() override;
    Plan best() const override { return nearness() <= nearest_ ? plan_ : nearestPlan_; }
    std::size_t bytes() const override;

private:
    /// Somewhere to back up to.
    struct Milestone {
        Moment moment;
        std::size_t moves = 0;
    };

    void decide();
    void commit(std::size_t moments);
    void backUpTo(std::int64_t tick);
    void lookFromRoot();
    int stalls() const;
    std::pair<double, int> nearness() const;

    const Challenge& challenge_;
    Compass compass_;
    Stakes stakes_;
    Lookahead lookahead_;
    Plan plan_;
    /// The first is the start.
    std::vector<Milestone> milestones_;
    /// How often it has backed up without getting past the tick of its latest harm.
    int setbacks_ = 0;
    std::int64_t troubleTick_ = 0;
    /// How often it has gone back to the start, or out of a stall.
    int goes_ = 0;
    Plan nearestPlan_;
    std::pair<double, int> nearest_{std::numeric_limits<double>::infinity(), 0};
};

std::optional<Conclusion> RollingPlanner::step() {
    if (milestones_.empty()) {
        if (compass_.prepare()) {
            milestones_.push_back({{.world = challenge_.start(), .fortune = stakes_.atStart()}});
            lookahead_.startFrom(milestones_.front().moment);
            lookFromRoot();
        }
        return std::nullopt;
    }
    lookahead_.playBeat();
    if (lookahead_.trials() == 0)
        return std::nullopt;
    if (lookahead_.line().back().world.standing == Standing::Won) {
        commit(lookahead_.line().size());
        return Conclusion{Verdict::Winnable, plan_};
    }
    const int effort =
        (1 + std::min(goes_, 8) + setbacks_) * (lookahead_.line().back().fortune.harmed ? 5 : 1);
    if (lookahead_.trials() >= usualTrials * effort)
        decide();
    return std::nullopt;
}

void RollingPlanner::decide() {
    const std::vector<Moment>& line = lookahead_.line();
    const Moment& root = lookahead_.root();
    const Moment& last = line.back();
    if (stalls() > stallsPerGo * (1 + goes_) || root.world.tick > longestPlayTicks) {
        ++goes_;
        backUpTo(goes_ % 3 == 0 ? 0 : root.fortune.advancedTick - (stallTicks * goes_));
    } else if (!last.fortune.harmed) {
        setbacks_ = root.world.tick > troubleTick_ ? 0 : setbacks_;
        commit(std::max<std::size_t>(1, line.size() / 4));
    } else if (setbacks_ >= setbacksPerLife && last.world.standing != Standing::Lost) {
        setbacks_ = 0;
        commit(line.size());
    } else {
        troubleTick_ = std::max(troubleTick_, last.world.tick);
        const std::int64_t tick = root.world.tick - (std::int64_t{ticksPerSecond / 2} << setbacks_);
        ++setbacks_;
        if (tick < 0 && setbacks_ > setbacksPerLife) {
            ++goes_;
            setbacks_ = 0;
            troubleTick_ = 0;
        }
        backUpTo(tick);
    }
    lookFromRoot();
}

void RollingPlanner::commit(std::size_t moments) {
    constexpr std::size_t mostMilestones = 128;
    for (const Moment& moment : std::span(lookahead_.line()).first(moments))
        plan_.push_back(moment.move);
    lookahead_.advance(moments);
    // Every other one of the older half goes, so they thin out with age.
    if (milestones_.size() == mostMilestones)
        for (auto index = static_cast<std::ptrdiff_t>(mostMilestones / 2) - 1; index > 0; index -= 2)
            milestones_.erase(milestones_.begin() + index);
    milestones_.push_back({lookahead_.root(), plan_.size()});
}

void RollingPlanner::backUpTo(std::int64_t tick) {
    // With the line that it gives up, so that whoever watches it lose sees how.
    if (nearness() < nearest_) {
        nearest_ = nearness();
        nearestPlan_ = plan_;
        for (const Moment& moment : lookahead_.line())
            nearestPlan_.push_back(moment.move);
    }
    while (milestones_.size() > 1 && milestones_.back().moment.world.tick > tick)
        milestones_.pop_back();
    plan_.resize(milestones_.back().moves);
    lookahead_.startFrom(milestones_.back().moment);
}

void RollingPlanner::lookFromRoot() {
    lookahead_.setHorizon(usualHorizonTicks * (2 + std::min(6, (2 * stalls()) + setbacks_ + goes_)) / 2);
}

int RollingPlanner::stalls() const {
    const Moment& root = lookahead_.root();
    return static_cast<int>((root.world.tick - root.fortune.advancedTick) / stallTicks);
}

std::pair<double, int> RollingPlanner::nearness() const {
    const Fortune& fortune = lookahead_.root().fortune;
    return {-fortune.gained, fortune.fewestMoves};
}

std::size_t RollingPlanner::bytes() const {
    return compass_.bytes() + lookahead_.bytes() +
           (milestones_.size() * (sizeof(Milestone) + bytesOwnedBy(lookahead_.root().world))) +
           (((3 * plan_.capacity()) + nearestPlan_.capacity()) * sizeof(Move));
}

} // namespace

std::unique_ptr<Solver> rollingPlanner(const Challenge& challenge, const Guide& guide, std::uint64_t seed) {
    return std::make_unique<RollingPlanner>(challenge, guide, seed);
}

bool runsByItself(const Rulebook& rules) {
    const auto setsGoing = [](const Action& action) {
        return action.verb->aspect == Aspect::Course && action.verb->movesIt();
    };
    return rules.hasOffGrid() || anyOf(rules.game().rules, [&](const Rule& rule) {
               return (rule.trigger.cause == Cause::Timer && acts(rule)) || anyAction(rule, setsGoing);
           });
}

} // namespace understudy::bots
