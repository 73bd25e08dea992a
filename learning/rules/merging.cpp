#include "learning/rules/merging.h"

#include "core/actions/perform.h"
#include "core/model/lists.h"

#include "core/actions/remarks.h"
#include <limits>

namespace understudy {
namespace {

bool doesNothing(const Action& action, const Example& example, const Rulebook& rules) {
    if (remarkOf(action))
        return false;
    // What it would act on is made by another part, unless that too does nothing here.
    if (action.role.who == Role::Who::Added)
        return !anyOf(example.parts, [](const Readings& readings) {
            return readings.front().verb->aspect == Aspect::Arrival;
        });
    World world = example.world;
    Scene scene(world, rules);
    const std::uint64_t before = world.hash();
    Performance performance{scene, example.event};
    perform(action, performance);
    return !performance.passes && !scene.isStirred() && world.hash() == before;
}

Readings idleIn(Readings readings, std::span<const Example* const> examples, const Rulebook& rules) {
    std::erase_if(readings, [&](const Action& action) {
        return !allOf(examples, [&](const Example* example) { return doesNothing(action, *example, rules); });
    });
    return readings;
}

/// Says whether the example fitted one of the camp's outcomes.
bool join(Camp& camp, const Example& example, const Rulebook& rules) {
    for (Agreement& outcome : camp.outcomes)
        if (std::optional<Agreement> closer = narrowed(outcome, example, rules)) {
            outcome = std::move(*closer);
            return true;
        }
    return false;
}

Camp* joinAny(std::vector<Camp>& camps, const Example& example, const Rulebook& rules) {
    return findIf(camps, [&](Camp& camp) { return join(camp, example, rules); });
}

/// An early example may have narrowed a camp that a later one would have suited better.
void dissolveSpareCamps(std::vector<Camp>& camps, const Rulebook& rules) {
    for (std::size_t index = 0; index < camps.size() && camps.size() > 2;) {
        std::vector<Camp> others = camps;
        others.erase(others.begin() + static_cast<std::ptrdiff_t>(index));
        const auto findsHome = [&](const Example* example) {
            return joinAny(others, *example, rules) != nullptr;
        };
        if (camps[index].outcomes.size() == 1 && allOf(camps[index].outcomes.front().examples, findsHome))
            camps = std::move(others);
        else
            ++index;
    }
}

} // namespace

std::optional<Agreement> narrowed(const Agreement& agreement, const Example& example, const Rulebook& rules) {
    Parts unmatched = example.parts;
    Parts parts;
    const std::array newcomer{&example};
    for (Readings readings : agreement.parts) {
        const auto match = std::ranges::find_if(unmatched, [&](const Readings& other) {
            return std::ranges::find_first_of(readings, other) != readings.end();
        });
        if (match == unmatched.end()) {
            readings = idleIn(std::move(readings), newcomer, rules);
        } else {
            std::erase_if(readings, [&](const Action& action) { return !contains(*match, action); });
            unmatched.erase(match);
        }
        if (parts.emplace_back(std::move(readings)).empty())
            return std::nullopt;
    }
    for (Readings& readings : unmatched)
        if (parts.emplace_back(idleIn(std::move(readings), agreement.examples, rules)).empty())
            return std::nullopt;
    std::ranges::stable_sort(parts, {},
                             [](const Readings& readings) { return readings.front().verb->aspect; });
    Agreement closer{std::move(parts), agreement.examples};
    closer.examples.push_back(&example);
    return closer;
}

bool agree(const Example& a, const Example& b, const Rulebook& rules) {
    return narrowed({a.parts, {&a}}, b, rules).has_value();
}

bool comeToTheSame(const Outcome& a, const Outcome& b, const Situation& situation, const Rulebook& rules) {
    const auto effectOf = [&](const Outcome& outcome) {
        World world = situation.world;
        Feedback feedback;
        Scene scene(world, rules, &feedback);
        Performance performance{scene, situation.event};
        for (const Action& action : outcome)
            perform(action, performance);
        scene.settle();
        return std::tuple(world.hash(), performance.passes, feedback.remarks);
    };
    return a == b || effectOf(a) == effectOf(b);
}

std::vector<Camp> campsOf(const std::vector<const Example*>& examples, const Rulebook& rules,
                          const std::function<int(const Example&, const Example&)>& unlike) {
    std::vector<Camp> camps;
    for (const Example* example : examples) {
        const auto distance = [&](const Camp& camp) {
            int least = std::numeric_limits<int>::max();
            for (const Agreement& outcome : camp.outcomes)
                for (const Example* member : outcome.examples)
                    least = std::min(least, unlike(*member, *example));
            return least;
        };
        Camp* camp = nullptr;
        if (example->stance == Stance::Either && !camps.empty()) {
            camp = &*std::ranges::min_element(camps, {}, distance);
            if (!join(*camp, *example, rules))
                camp->outcomes.push_back({example->parts, {example}});
        } else if (camp = joinAny(camps, *example, rules); camp == nullptr) {
            camp = &camps.emplace_back(Camp{{{example->parts, {example}}}});
        }
        if (example->otherwise && camp->outcomes.size() == 1)
            camp->outcomes.push_back({*example->otherwise, {}});
    }
    dissolveSpareCamps(camps, rules);
    return camps;
}

} // namespace understudy
