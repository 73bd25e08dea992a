#include "learning/playtest/planner/whims.h"

namespace understudy::bots {

const Act& Whims::next(const World& world) {
    constexpr std::array<std::size_t, 8> longest{1, 2, 4, 4, 8, 8, 8, 24};
    if (beatsLeft_ == 0) {
        act_ = choose(world);
        // What has been clicked is seldom still there to click again.
        beatsLeft_ = act_.click ? 1 : 1 + dice_.roll(dice_.pick(longest));
    }
    --beatsLeft_;
    return act_;
}

Act Whims::choose(const World& world) {
    if (!helpful_.empty() && dice_.oneIn(3))
        return dice_.pick(helpful_);
    challenge_.listActs(world, acts_);
    if (acts_.empty())
        return {};
    // The first is to wait, if that does anything, and would be lost among many clicks.
    const bool waits =
        acts_.front() == Act{} && dice_.oneIn(challenge_.repertoire().clickable.empty() ? 8 : 2);
    return waits ? Act{} : dice_.pick(acts_);
}

void Whims::praise(const Act& act) {
    constexpr std::size_t remembered = 32;
    // These are about one place, and not a habit.
    if (act.click || act.pointer || act.stroke)
        return;
    if (helpful_.size() < remembered)
        helpful_.push_back(act);
    else
        helpful_[dice_.roll(remembered)] = act;
}

} // namespace understudy::bots
