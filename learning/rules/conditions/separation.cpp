#include "learning/rules/conditions/separation.h"

#include "core/model/lists.h"

namespace understudy {
namespace {

/// For each test after the first.
constexpr int jointCost = 100;
constexpr std::size_t mostPaired = 80;
constexpr std::size_t mostKept = 6;

bool takesIn(const Subset& holds, const Subset& wanted) { return (wanted & ~holds).none(); }

Separation with(Separation separation, const Clue& clue) {
    separation.cost += clue.cost + (separation.condition.empty() ? 0 : jointCost);
    separation.condition.push_back(clue.test);
    separation.holds &= clue.holds;
    return separation;
}

/// Those that take in all that they must, and keep something out.
std::vector<const Clue*> usableClues(const std::vector<Clue>& clues, const Divide& divide,
                                     const Separation& given) {
    const Subset unwanted = (divide.out | divide.ratherOut) & given.holds;
    std::vector<const Clue*> usable;
    for (const Clue& clue : clues)
        if (takesIn(clue.holds, divide.in) && !takesIn(clue.holds, unwanted))
            usable.push_back(&clue);
    return usable;
}

/// Adds the test that keeps most out for its cost, until nothing is left to keep out.
Separation greedily(const std::vector<const Clue*>& usable, const Divide& divide, Separation separation) {
    while ((separation.holds & divide.out).any() && !usable.empty()) {
        const auto worth = [&](const Clue* clue) {
            const auto barred = static_cast<double>((separation.holds & divide.out & ~clue->holds).count());
            return barred / (clue->cost + jointCost + divide.frictionOf(clue->holds & divide.ratherIn));
        };
        const Clue* best = std::ranges::max(usable, {}, worth);
        if (worth(best) == 0)
            break;
        separation = with(std::move(separation), *best);
    }
    return separation;
}

bool canDivide(const std::vector<Clue>& clues, const Subset& in, Subset out) {
    for (const Clue& clue : clues)
        if (takesIn(clue.holds, in))
            out &= clue.holds;
    return out.none();
}

} // namespace

int frictionOf(std::size_t clashes) {
    // The first few weigh as much as a test each. A maker may well have missed any number more.
    constexpr std::size_t few = 5;
    constexpr std::size_t many = 40;
    constexpr std::size_t early = 130;
    constexpr std::size_t late = 10;
    return static_cast<int>((early * std::min(clashes, few)) + (late * std::min(clashes, many)));
}

int Divide::frictionOf(const Subset& holds) const {
    return understudy::frictionOf(((ratherIn & ~holds) | (ratherOut & holds)).count());
}

std::vector<Separation> separationsOf(const std::vector<Clue>& clues, const Divide& divide,
                                      const Separation& given) {
    std::vector<std::pair<int, Separation>> found;
    const auto consider = [&](const Separation& separation) {
        if ((separation.holds & divide.out).none() &&
            !anyOf(found, [&](const auto& held) { return held.second.condition == separation.condition; })) {
            const int cost = separation.cost + divide.frictionOf(separation.holds);
            found.emplace(
                std::ranges::upper_bound(found, cost, {}, [](const auto& held) { return held.first; }), cost,
                separation);
            found.resize(std::min(found.size(), mostKept));
        }
    };
    const std::vector<const Clue*> usable = usableClues(clues, divide, given);
    consider(given);
    std::vector<const Clue*> distinct;
    for (const Clue* clue : usable) {
        consider(with(given, *clue));
        if (distinct.size() < mostPaired &&
            !anyOf(distinct, [&](const Clue* held) { return held->holds == clue->holds; }))
            distinct.push_back(clue);
    }
    const Subset unwanted = (divide.out | divide.ratherOut) & given.holds;
    for (std::size_t second = 1; second < distinct.size(); ++second)
        for (std::size_t first = 0; first < second; ++first) {
            const Subset a = distinct[first]->holds & unwanted;
            const Subset b = distinct[second]->holds & unwanted;
            if ((a & b & divide.out).none() && !takesIn(a, b) && !takesIn(b, a))
                consider(with(with(given, *distinct[first]), *distinct[second]));
        }
    consider(greedily(usable, divide, given));

    std::vector<Separation> best;
    best.reserve(found.size());
    for (auto& each : found)
        best.push_back(std::move(each.second));
    return best;
}

std::vector<Separation> piecewiseSeparationOf(const std::vector<Clue>& clues, Divide divide,
                                              const Separation& given) {
    std::vector<Separation> pieces;
    divide.ratherIn.reset();
    for (Subset left = divide.in; left.any();) {
        divide.in.reset();
        for (std::size_t index = 0; index < left.size(); ++index)
            if (left[index] && canDivide(clues, Subset(divide.in).set(index), divide.out & given.holds))
                divide.in.set(index);
        const std::vector<Separation> found =
            divide.in.any() ? separationsOf(clues, divide, given) : std::vector<Separation>();
        if (found.empty())
            break;
        left &= ~pieces.emplace_back(found.front()).holds;
    }
    return pieces;
}

} // namespace understudy
