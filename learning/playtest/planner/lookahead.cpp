#include "learning/playtest/planner/lookahead.h"

#include <limits>

namespace understudy::bots {
namespace {

constexpr std::size_t mostSights = 100'000;

/// Visits a number for each of the first few things that are on the move: where it is and which way it
/// faces, with so many tasks left.
template <typename Visit> void forEachSight(const Moment& moment, Visit visit) {
    constexpr std::size_t mostThings = 8;
    const std::span<const Object> awake = moment.world.awake;
    for (const Object& object : awake.first(std::min(awake.size(), mostThings)))
        visit(Hasher()
                  .add(moment.fortune.estimate.tasks, static_cast<int>(object.kind))
                  .add(object.cell())
                  .add(object.facing)
                  .result());
}

} // namespace

Lookahead::Lookahead(const Challenge& challenge, const Stakes& stakes, std::uint64_t seed)
    : challenge_(challenge), stakes_(stakes), dice_(seed), whims_(challenge, scramble(seed + 1)) {}

void Lookahead::startFrom(Moment root) {
    root_ = std::move(root);
    line_.clear();
    advance(0);
}

void Lookahead::advance(std::size_t moments) {
    if (seen_.size() > mostSights)
        seen_.clear();
    for (Moment& moment : std::span(line_).first(moments)) {
        forEachSight(moment, [&](std::uint64_t sight) { ++seen_[sight]; });
        if (moment.fortune.advancedTick == moment.world.tick)
            whims_.praise(moment.move.act);
        root_ = std::move(moment);
    }
    line_.erase(line_.begin(), line_.begin() + static_cast<std::ptrdiff_t>(moments));
    merit_.reset();
    trials_ = 0;
    beginTrial();
}

/// The first from a new root only carries the line on to the new horizon.
void Lookahead::beginTrial() {
    fresh_.clear();
    whims_.drop();
    if (merit_)
        kept_ = dice_.roll(line_.size());
    else
        kept_ = line_.size() - (!line_.empty() && line_.back().fortune.harmed ? 1 : 0);
    whimsLeft_ = dice_.oneIn(2) ? 1 + static_cast<int>(dice_.roll(2)) : std::numeric_limits<int>::max();
}

const Moment& Lookahead::latest() const {
    if (!fresh_.empty())
        return fresh_.back();
    return kept_ == 0 ? root_ : line_[kept_ - 1];
}

Act Lookahead::nextAct() {
    const std::size_t index = kept_ + fresh_.size();
    if (whims_.isSpent()) {
        if (whimsLeft_ <= 0 && index < line_.size())
            return line_[index].move.act;
        --whimsLeft_;
    }
    return whims_.next(latest().world);
}

/// It is what gets a play out of a rut, where the guide is no help or is wrong.
double Lookahead::boredomWith(const Moment& moment) const {
    double visits = 0;
    double sights = 0;
    forEachSight(moment, [&](std::uint64_t sight) {
        const auto found = seen_.find(sight);
        visits += found == seen_.end() ? 0 : found->second;
        ++sights;
    });
    return sights == 0 ? 0 : visits / sights;
}

void Lookahead::playBeat() {
    const Moment& before = latest();
    Moment moment{{nextAct()}, before.world};
    moment.move.ticks = challenge_.play(moment.world, moment.move.act);
    moment.fortune = stakes_.after(before.fortune, moment.world);
    moment.cost = stakes_.costOf(moment.fortune, moment.world) + boredomWith(moment);
    const bool ends = moment.fortune.harmed || moment.world.standing != Standing::Playing ||
                      moment.world.tick >= root_.world.tick + horizonTicks_;
    fresh_.push_back(std::move(moment));
    if (ends)
        endTrial();
}

/// The cost is half that at the end, and half the mean on the way, or nothing would ever be done now.
Lookahead::Merit Lookahead::meritOfTrial() const {
    constexpr double fidgetCost = 0.05;
    const Moment& last = fresh_.back();
    const auto ticks = static_cast<double>(last.world.tick - root_.world.tick);
    if (last.world.standing == Standing::Won)
        return {-1, 0};
    double cost = last.cost;
    const Act* previous = &root_.move.act;
    for (const std::span<const Moment> part : {std::span<const Moment>(line_).first(kept_), {fresh_}})
        for (const Moment& moment : part) {
            cost += moment.cost * moment.move.ticks / std::max(ticks, 1.0);
            cost += moment.move.act == *previous ? 0 : fidgetCost;
            previous = &moment.move.act;
        }
    if (!last.fortune.harmed)
        return {0, cost};
    return {(last.world.standing == Standing::Lost ? 1 : 0) + (1 / (1 + ticks)), cost};
}

void Lookahead::endTrial() {
    if (const Merit merit = meritOfTrial(); !merit_ || merit <= *merit_) {
        merit_ = merit;
        line_.resize(kept_);
        std::ranges::move(fresh_, std::back_inserter(line_));
    }
    ++trials_;
    beginTrial();
}

std::size_t Lookahead::bytes() const {
    constexpr std::size_t bytesPerSight = 128;
    return ((line_.capacity() + fresh_.capacity()) * (sizeof(Moment) + bytesOwnedBy(root_.world))) +
           (seen_.size() * bytesPerSight);
}

} // namespace understudy::bots
