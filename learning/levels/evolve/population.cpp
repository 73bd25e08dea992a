#include "learning/levels/evolve/population.h"

#include "core/model/lists.h"

namespace understudy::levels {
namespace {

constexpr std::size_t crowd = 8;
constexpr std::size_t survivors = 3;
constexpr int generationsToBake = 200;

bool areAlike(const Design& a, const Design& b) {
    return a.weave.layout() == b.weave.layout() && a.furnishing.things == b.furnishing.things;
}

} // namespace

Population::Population(Breeder& breeder, Dice& dice, Design founder, int changes)
    : breeder_(breeder), dice_(dice), designs_{std::move(founder)}, changes_(changes) {}

const Design& Population::best() const { return *std::ranges::min_element(designs_, {}, &Design::cost); }

/// The newest mostly goes on, or a step uphill would never be followed by a second.
const Design& Population::parent() {
    if (!dice_.oneIn(4))
        return designs_.back();
    const Design& one = dice_.pick(designs_);
    const Design& other = dice_.pick(designs_);
    return one.cost() <= other.cost() ? one : other;
}

void Population::breed(double heat) {
    Design child = parent();
    if (dice_.oneIn(16))
        if (Design crossed = breeder_.crossed(child, dice_.pick(designs_));
            crossed.cost() <= child.cost() + heat)
            child = std::move(crossed);
    breeder_.mutate(child, changes_, heat);
    if (dice_.oneIn(2))
        breeder_.simplify(child, heat);
    designs_.push_back(std::move(child));
    if (designs_.size() >= crowd)
        plague();
    if (++generations_ % generationsToBake == 0)
        breeder_.bake(designs_);
}

void Population::plague() {
    std::vector<Design> living;
    Design newest = std::move(designs_.back());
    designs_.pop_back();
    std::ranges::stable_sort(designs_, {}, &Design::cost);
    for (Design& design : designs_) {
        const auto isLikeIt = [&](const Design& other) { return areAlike(design, other); };
        if (living.size() + 1 < survivors && !isLikeIt(newest) && !anyOf(living, isLikeIt))
            living.push_back(std::move(design));
    }
    living.push_back(std::move(newest));
    designs_ = std::move(living);
}

void Population::rejudge() {
    for (Design& design : designs_)
        breeder_.rejudge(design);
}

} // namespace understudy::levels
