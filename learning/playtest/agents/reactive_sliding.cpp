#include "core/model/fixed.h"
#include "learning/playtest/agents/reflexes.h"

namespace understudy::bots {
namespace {

class SlidingReflexes final : public Reflexes {
public:
    SlidingReflexes(Gait gait, bool points, Dice dice)
        : gait_(std::move(gait)), dice_(dice), points_(points),
          along_(gait_.keyFor({0, 1}) || gait_.keyFor({0, -1}) ? Cell{0, 1} : Cell{1, 0}) {}

    Act answer(const Glance& glance) override {
        const Area body = glance.body();
        const Cell middle{body.size.width / 2, body.size.height / 2};
        const Cell target = targetIn(glance, middle);
        const int side = std::clamp(dot(target - middle, along_), -1, 1);
        Act act;
        gait_.press(gait_.keyFor({along_.x * side, along_.y * side}), act);
        if (points_)
            act.pointer = Point::of(glance.onBoard(target)) + pointOf({dice_.fraction(), dice_.fraction()});
        if (!gait_.others.empty() && dice_.oneIn(2))
            gait_.press(dice_.pick(gait_.others), act);
        return act;
    }

private:
    using Sight = Glance::Sight;

    /// What is nearest to the player's line, of the things that move and do not hurt.
    std::optional<Cell> comingIn(const Glance& glance) const {
        const auto distanceTo = [&](Cell cell) {
            return std::pair(std::abs(dot(cell, turnedRight(along_))), std::abs(dot(cell, along_)));
        };
        std::optional<Cell> coming;
        forEachCell(Glance::window, [&](Cell cell) {
            const Sight sight = glance.moverAt(cell);
            const bool wanted = sight == Sight::Goal || sight == Sight::Prize ||
                                (sight == Sight::Other && gait_.others.empty());
            if (wanted && (!coming || distanceTo(cell) < distanceTo(*coming)))
                coming = cell;
        });
        return coming;
    }

    Cell targetIn(const Glance& glance, Cell middle) {
        const std::optional<Cell> danger = glance.nearest(Sight::Danger);
        if (danger && gapBetween({*danger}, glance.body()) <= 3 &&
            std::abs(dot(*danger - middle, along_)) <= 1)
            return middle + (dot(*danger - middle, along_) > 0 ? -along_ : along_);
        if (const std::optional<Cell> coming = comingIn(glance))
            return *coming;
        for (const Sight sight : {Sight::Goal, Sight::Prize})
            if (const std::optional<Cell> still = glance.nearest(sight))
                return *still;
        if (dice_.oneIn(8))
            along_ = -along_;
        return middle + along_;
    }

    Gait gait_;
    Dice dice_;
    bool points_;
    /// Its line, pointing the way that it patrols while there is nothing to line up with.
    Cell along_;
};

} // namespace

std::unique_ptr<Reflexes> slidingReflexes(Gait gait, bool points, Dice dice) {
    return std::make_unique<SlidingReflexes>(std::move(gait), points, dice);
}

} // namespace understudy::bots
