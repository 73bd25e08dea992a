#include "learning/playtest/goals/guide.h"

#include "core/model/lists.h"
#include "learning/playtest/goals/goals.h"

#include <limits>

namespace understudy::bots {

struct Guide::Knowledge {
    const Challenge& challenge;
    std::vector<Victory> victories;

    std::vector<Thing> thingsOf(Group group, const World& world) const {
        std::vector<Thing> things;
        for (const KindId kind : challenge.rules().game().membersOf(group))
            for (const Thing& thing : world.thingsOf(kind))
                things.push_back(thing);
        return things;
    }

    static int nearest(const std::vector<Thing>& from, const std::vector<Thing>& to) {
        int least = from.empty() || to.empty() ? 0 : std::numeric_limits<int>::max();
        for (const Thing& a : from)
            for (const Thing& b : to)
                least = std::min(least, hopsBetween(a.area(), b.area()));
        return least;
    }

    Estimate estimate(const Goal& goal, const World& world) const {
        const std::vector<Thing> subjects = thingsOf(goal.subject, world);
        const std::optional<Thing> player = challenge.repertoire().playerIn(world);
        Estimate sum;
        if (goal.sort == Goal::Sort::Meet)
            sum.moves = nearest(subjects, thingsOf(goal.other, world));
        if (goal.sort == Goal::Sort::Clear)
            sum = {static_cast<int>(subjects.size()), player ? nearest({*player}, subjects) : 0};
        if (goal.sort == Goal::Sort::Count)
            sum.tasks = std::abs(goal.value - world.count(challenge.rules().game().counters, goal.counter));
        if (goal.sort == Goal::Sort::Row && !subjects.empty())
            sum.moves = std::abs(subjects.front().cell().y - goal.value);
        if (goal.sort == Goal::Sort::Cover)
            for (const Thing& thing : subjects)
                sum.moves += nearest({thing}, thingsOf(goal.other, world));
        return sum;
    }
};

Guide::Guide(const Challenge& challenge, const std::stop_token&)
    : knowledge_(std::make_unique<Knowledge>(Knowledge{challenge, victoriesOf(challenge.rules())})) {}

Guide::~Guide() = default;

Estimate Guide::estimate(const World& world) const {
    std::optional<Estimate> best;
    for (const Victory& victory : knowledge_->victories) {
        Estimate sum;
        for (const Goal& goal : victory.goals) {
            const Estimate part = knowledge_->estimate(goal, world);
            sum = {sum.tasks + part.tasks, sum.tasks > 0 ? sum.moves : sum.moves + part.moves};
        }
        if (!best || sum.total() < best->total())
            best = sum;
    }
    return best.value_or(Estimate{});
}

double Guide::progressOf(const World& world) const {
    if (world.standing == Standing::Won)
        return 1;
    const int atStart = estimate(knowledge_->challenge.start()).total();
    return atStart == 0 ? 0
                        : std::clamp(1 - (estimate(world).total() / static_cast<double>(atStart)), 0.0, 0.99);
}

} // namespace understudy::bots
