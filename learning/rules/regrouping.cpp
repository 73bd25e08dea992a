#include "learning/rules/regrouping.h"

#include "core/model/lists.h"

#include <bitset>

namespace understudy {
namespace {

constexpr std::size_t mostRegrouped = 64;
/// Some of the examples, a bit each.
using Members = std::bitset<mostRegrouped>;
/// Sets that have all the examples between them.
using Covering = std::vector<Members>;

/// The examples that one outcome could explain, beginning from these readings of one of them.
Members reachOf(const Parts& parts, const std::vector<const Example*>& examples, const Rulebook& rules) {
    Members members;
    Agreement agreement{parts};
    for (std::size_t index = 0; index < examples.size(); ++index) {
        // One that shows more has a reach of its own.
        if (examples[index]->parts.size() > parts.size())
            continue;
        std::optional<Agreement> closer = narrowed(agreement, *examples[index], rules);
        members[index] = closer && closer->parts.size() == parts.size();
        if (closer && members[index])
            agreement.parts = std::move(closer->parts);
    }
    return members;
}

/// One part at a time is held to one reading, so that the cost adds where the choices multiply.
std::vector<Members> reachesOf(const std::vector<const Example*>& examples, const Rulebook& rules) {
    constexpr std::size_t mostReadings = 6;
    std::vector<Parts> seeds;
    for (const Example* example : examples) {
        const Parts& parts = example->parts;
        if (parts.empty())
            addOnce(seeds, parts);
        for (std::size_t part = 0; part < parts.size(); ++part)
            for (const Action& reading :
                 std::span(parts[part]).first(std::min(mostReadings, parts[part].size()))) {
                Parts seed = parts;
                seed[part] = {reading};
                addOnce(seeds, std::move(seed));
            }
    }
    std::vector<Members> reaches;
    for (const Parts& seed : seeds)
        addOnce(reaches, reachOf(seed, examples, rules));
    std::ranges::stable_sort(reaches, std::greater(), [](const Members& members) { return members.count(); });
    return reaches;
}

/// Those that only one of the sets has.
Members ownOf(const Covering& cover, std::size_t set) {
    Members own = cover[set];
    for (std::size_t other = 0; other < cover.size(); ++other)
        if (other != set)
            own &= ~cover[other];
    return own;
}

class CoverSearch {
public:
    CoverSearch(std::vector<Members> reaches, std::size_t examples)
        : reaches_(std::move(reaches)), all_(~Members() >> (mostRegrouped - examples)) {}

    std::vector<Covering> smallest() {
        constexpr std::size_t mostSets = 6;
        for (std::size_t sets = 2; sets <= mostSets && found_.empty(); ++sets)
            extend(all_, sets);
        return std::move(found_);
    }

private:
    void extend(const Members& left, std::size_t sets) {
        constexpr std::size_t mostFound = 32;
        for (std::size_t set = 0; set < cover_.size(); ++set)
            if (ownOf(cover_, set).none())
                return;
        if (left.none())
            found_.push_back(cover_);
        if (left.none() || cover_.size() == sets)
            return;
        std::size_t first = 0;
        while (!left[first])
            ++first;
        for (const Members& reach : reaches_)
            if (reach[first] && found_.size() < mostFound && --triesLeft_ > 0) {
                cover_.push_back(reach);
                extend(left & ~reach, sets);
                cover_.pop_back();
            }
    }

    std::vector<Members> reaches_;
    Members all_;
    Covering cover_;
    std::vector<Covering> found_;
    int triesLeft_ = 20'000;
};

bool keepsFirstReadings(const Agreement& before, const Agreement& after) {
    const auto first = [](const Readings& readings) -> const Action& { return readings.front(); };
    return std::ranges::equal(before.parts, after.parts, {}, first, first);
}

/// An example that several camps could have goes where it changes least. Says whether any took it.
bool settle(const Example& example, std::vector<Camp>& camps, const Rulebook& rules) {
    for (const bool choosy : {true, false})
        for (Camp& camp : camps) {
            Agreement& held = camp.outcomes.front();
            std::optional<Agreement> closer = narrowed(held, example, rules);
            if (closer && (!choosy || keepsFirstReadings(held, *closer))) {
                held = std::move(*closer);
                return true;
            }
        }
    return false;
}

std::optional<std::vector<Camp>> campsFor(const Covering& cover, const std::vector<const Example*>& examples,
                                          const Rulebook& rules) {
    std::vector<Camp> camps;
    Members placed;
    for (std::size_t set = 0; set < cover.size(); ++set) {
        const Members own = ownOf(cover, set);
        std::vector<Camp> one;
        for (std::size_t index = 0; index < examples.size(); ++index) {
            if (own[index] && one.empty())
                one.push_back({{{examples[index]->parts, {examples[index]}}}});
            else if (own[index] && !settle(*examples[index], one, rules))
                return std::nullopt;
        }
        camps.push_back(std::move(one.front()));
        placed |= own;
    }
    for (std::size_t index = 0; index < examples.size(); ++index)
        if (!placed[index] && !settle(*examples[index], camps, rules))
            return std::nullopt;
    return camps;
}

/// The most readings that any of the examples puts before this one.
std::ptrdiff_t rankOf(const Action& reading, const std::vector<const Example*>& examples) {
    std::ptrdiff_t rank = 0;
    for (const Example* example : examples)
        for (const Readings& readings : example->parts)
            if (const auto found = std::ranges::find(readings, reading); found != readings.end())
                rank = std::max(rank, found - readings.begin());
    return rank;
}

int readingCost(const Readings& readings, const std::vector<const Example*>& examples) {
    constexpr int passedOver = 80;
    constexpr std::ptrdiff_t mostPassedOver = 3;
    constexpr int vague = 80;
    return static_cast<int>((passedOver * std::min(mostPassedOver, rankOf(readings.front(), examples))) +
                            (allOf(readings, isVague) ? vague * (std::ssize(examples) - 1) : 0));
}

} // namespace

bool isVague(const Action& reading) {
    return contains(std::array{&verbs::chase, &verbs::track, &verbs::flee}, reading.verb);
}

std::vector<std::vector<Camp>> regroupingsOf(const std::vector<const Example*>& examples,
                                             const Rulebook& rules) {
    constexpr std::size_t mostKept = 5;
    const auto isByChance = [](const Example* example) {
        return example->stance == Stance::Either || example->otherwise.has_value();
    };
    if (examples.size() > mostRegrouped || anyOf(examples, isByChance))
        return {};
    std::vector<std::vector<Camp>> found;
    for (const Covering& cover : CoverSearch(reachesOf(examples, rules), examples.size()).smallest())
        if (std::optional<std::vector<Camp>> camps = campsFor(cover, examples, rules);
            camps && !anyOf(found, [&](const auto& held) { return haveSameReadings(held, *camps); }))
            found.push_back(std::move(*camps));
    std::ranges::stable_sort(found, {}, [](const std::vector<Camp>& camps) { return costOf(camps); });
    found.resize(std::min(found.size(), mostKept));
    return found;
}

bool haveSameReadings(const std::vector<Camp>& a, const std::vector<Camp>& b) {
    return std::ranges::is_permutation(a, b, [](const Camp& one, const Camp& other) {
        return std::ranges::equal(one.outcomes, other.outcomes, {}, &Agreement::parts, &Agreement::parts);
    });
}

int costOf(const std::vector<Camp>& camps) {
    constexpr int campCost = 60;
    int cost = campCost * static_cast<int>(camps.size());
    for (const Camp& camp : camps)
        for (const Agreement& agreement : camp.outcomes)
            for (const Readings& readings : agreement.parts)
                cost += readingCost(readings, agreement.examples);
    return cost;
}

} // namespace understudy
