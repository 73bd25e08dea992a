#include "learning/levels/casting.h"

#include "core/model/lists.h"

namespace understudy::levels {
namespace {

/// Kinds that are counted together.
using Troupe = std::vector<KindId>;

int groupsOf(const Troupe& troupe, const std::vector<Cluster>& things) {
    return static_cast<int>(std::ranges::count_if(
        things, [&](const Cluster& cluster) { return contains(troupe, cluster.piece.kind); }));
}

class Casting {
public:
    Casting(std::vector<Cluster>& things, const Habits& habits, std::optional<Size> size, Dice& dice)
        : things_(things), habits_(habits), size_(size), dice_(dice) {}

    /// Never to none, if the level had any.
    void change(const Troupe& troupe, int by) {
        std::vector<Cluster> models;
        for (const Blueprint& example : habits_.examples())
            std::ranges::copy_if(example.things, std::back_inserter(models), [&](const Cluster& cluster) {
                return contains(troupe, cluster.piece.kind);
            });
        for (; by > 0 && !models.empty(); --by)
            added_.push_back(dice_.pick(models));
        const auto mayGo = [&](const Cluster& one) {
            return contains(troupe, one.piece.kind) && !one.isLocked;
        };
        for (; by < 0 && groupsOf(troupe, things_) > 1 && anyOf(things_, mayGo);)
            if (const std::size_t index = dice_.roll(things_.size()); mayGo(things_[index])) {
                things_.erase(things_.begin() + static_cast<std::ptrdiff_t>(index));
                ++by;
            }
    }

    /// A level that has none gets none.
    int changeFor(const Troupe& troupe, double scale) {
        const int groups = groupsOf(troupe, things_);
        double usual = 0;
        double examples = 0;
        for (const Blueprint& example : habits_.examples())
            if (const int own = groupsOf(troupe, example.things); own > 0 && size_) {
                usual +=
                    own * static_cast<double>(size_->cells()) / static_cast<double>(example.size().cells());
                examples += 1;
            }
        const double wanted = (examples > 0 ? usual / examples : groups) * scale;
        return groups == 0 ? 0 : static_cast<int>(wanted + 0.3 + (0.4 * dice_.fraction())) - groups;
    }

    bool isScarce(KindId kind) const {
        return allOf(habits_.examples(),
                     [&](const Blueprint& example) { return groupsOf({kind}, example.things) <= 1; });
    }

    std::size_t finish() {
        const std::size_t kept = things_.size();
        things_.insert(things_.end(), added_.begin(), added_.end());
        return kept;
    }

private:
    std::vector<Cluster>& things_;
    const Habits& habits_;
    std::optional<Size> size_;
    Dice& dice_;
    std::vector<Cluster> added_;
};

} // namespace

std::size_t recast(std::vector<Cluster>& things, const Habits& habits, Scales scales, Dice& dice) {
    const Palette& palette = habits.palette();
    const Rulebook& rules = palette.rules();
    Casting casting(things, habits, scales.size, dice);
    std::vector<KindId> left = rules.game().liveKinds();
    const auto take = [&](auto belongs) {
        Troupe troupe;
        std::ranges::copy_if(left, std::back_inserter(troupe), belongs);
        std::erase_if(left, belongs);
        return troupe;
    };
    take([&](KindId kind) { return palette.partOf(kind).isPlayer; });
    for (const Rule* rule : rules.all(Cause::Covered)) {
        const Troupe pads = take([&](KindId kind) { return rules.covers(rule->trigger.subject, kind); });
        const Troupe covers = take([&](KindId kind) { return rules.covers(rule->trigger.other, kind); });
        const int by = casting.changeFor(pads, scales.goals);
        casting.change(pads, by);
        casting.change(covers, by);
    }
    const Troupe dangers = take([&](KindId kind) { return palette.partOf(kind).harms; });
    casting.change(dangers, casting.changeFor(dangers, scales.dangers));
    for (const KindId kind : left)
        if (!casting.isScarce(kind))
            casting.change({kind}, casting.changeFor({kind}, palette.partOf(kind).isGoal ? scales.goals : 1));
    return casting.finish();
}

} // namespace understudy::levels
