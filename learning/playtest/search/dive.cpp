#include "learning/playtest/search/dive.h"

#include "learning/playtest/search/forecast.h"
#include "learning/playtest/table_bytes.h"

namespace understudy::bots {
namespace {

/// How far below the world before it one is ranked that has a task fewer, in moves.
constexpr int dropOfTask = 40;
/// In tasks.
constexpr int debtOfStranding = 2;
constexpr int debtOfLife = 2;
/// One blow may take any number.
constexpr int mostLivesCounted = 10'000;
/// Of the options whose ranks are out of date, a step looks at no more than this.
constexpr int mostRequeued = 256;

/// What is where around the player, without how long anything has to wait.
std::uint64_t lookAround(const World& world, const std::optional<Thing>& player, int sight) {
    const bool seesAll = sight == 0 || !player;
    const Area view = seesAll ? world.area() : player->area().grown(sight).sharedWith(world.area());
    const auto glimpse = [](const Thing& thing) { return Hasher().add(thing.kind).add(thing.cell()); };
    std::uint64_t sum = seesAll ? world.resting.layoutHash() : 0;
    if (!seesAll)
        world.resting.forEachIn(view, [&](const Thing& thing) { sum += layoutHashOf(thing); });
    for (const Object& object : world.awake)
        if (object.drive.movesByItself() && view.overlaps(object.area()))
            sum += glimpse(object).add(object.drive.heading).result();
        else if (view.overlaps(object.area()))
            sum += object.drive.flight ? glimpse(object).result() : layoutHashOf(object);
    return sum;
}

} // namespace

Dive::Dive(Gear gear, SearchTree::Node start, DiveStyle style)
    : gear_(gear), style_(style), dice_(style.seed), tip_(start) {
    const World world = gear_.tree.worldAt(start);
    seen_.insert(gear_.challenge.keyOf(world));
    arrive(start, 0, world);
}

void Dive::arrive(SearchTree::Node node, std::uint32_t parent, const World& world) {
    Outlook outlook = gear_.guide.outlookOn(world);
    gear_.leanings.bend(outlook);
    const int livesLost = gear_.perils.livesIn(gear_.challenge.start()) - gear_.perils.livesIn(world);
    const int debt = outlook.tasks + (debtOfStranding * outlook.stranded) +
                     (debtOfLife * std::clamp(livesLost, 0, mostLivesCounted));
    const int moves = outlook.estimate().moves;
    const std::uint64_t stage = Hasher().add(outlook.stage).add(debt).result();

    // A new stage goes on from the height of the last, however far off its own first prospect is.
    const bool isFirst = visits_.empty();
    const int entry = isFirst ? 0 : visits_[parent].height + (dropOfTask * (debt - visits_[parent].debt));
    const int height = floors_.try_emplace(stage, entry - moves).first->second + moves;
    const std::uint64_t place = Hasher().add(stage).add(outlook.player.value_or(Thing{}).cell()).result();
    const std::uint64_t situation =
        Hasher().add(place).add(lookAround(world, outlook.player, style_.sight)).result();
    if (isFirst || std::pair(debt, height) < nearest_) {
        nearest_ = {debt, height};
        nearestVisit_ = static_cast<std::uint32_t>(visits_.size());
        tip_ = node;
        fruitless_ = 0;
    }
    visits_.push_back({node, parent, debt, height, place, situation});
    queueActs(world, outlook);
}

void Dive::queueActs(const World& world, const Outlook& outlook) {
    gear_.challenge.listActs(world, acts_);
    const std::vector<int> changes = forecastOf(acts_, outlook, world, gear_.challenge.rules());
    const Visit& visit = visits_.back();
    const float travelled = style_.pathCost * static_cast<float>(gear_.tree.depthOf(visit.node));
    for (std::uint32_t choice = 0; choice < acts_.size(); ++choice) {
        const float merit = static_cast<float>(visit.height + changes[choice]) + travelled +
                            static_cast<float>(dice_.fraction());
        Option option{merit, merit, static_cast<std::uint32_t>(visits_.size() - 1), choice};
        option.rank += stalenessOf(option);
        options_.push(option);
    }
}

float Dive::stalenessOf(const Option& option) const {
    const auto triesIn = [&](std::uint64_t where) {
        const auto found = tries_.find(scramble(where + option.choice));
        return found == tries_.end() ? 0.0F : static_cast<float>(found->second);
    };
    const Visit& visit = visits_[option.visit];
    return (style_.repeatCost * triesIn(visit.situation)) + (style_.revisitCost * triesIn(visit.place));
}

Dive::State Dive::step() {
    for (int requeued = 0; requeued < mostRequeued; ++requeued) {
        if (options_.empty())
            return State::OutOfMoves;
        Option option = options_.top();
        options_.pop();
        const float rank = option.merit + stalenessOf(option);
        if (rank <= option.rank + 1)
            return play(option);
        option.rank = rank;
        options_.push(option);
    }
    return State::Going;
}

Dive::State Dive::play(const Option& option) {
    const Visit& from = visits_[option.visit];
    ++tries_[scramble(from.place + option.choice)];
    ++tries_[scramble(from.situation + option.choice)];
    ++fruitless_;

    World world = gear_.tree.worldAt(from.node);
    gear_.challenge.listActs(world, acts_);
    const Move move{acts_[option.choice], gear_.challenge.play(world, acts_[option.choice])};
    if (world.standing == Standing::Won) {
        tip_ = gear_.tree.add(from.node, move, std::move(world));
        return State::Won;
    }
    if (world.standing == Standing::Playing && seen_.insert(gear_.challenge.keyOf(world)).second)
        arrive(gear_.tree.add(from.node, move, world), option.visit, world);
    return fruitless_ > style_.patience ? State::OutOfPatience : State::Going;
}

std::vector<SearchTree::Node> Dive::milestones() const {
    std::vector<SearchTree::Node> nodes;
    for (std::uint32_t index = nearestVisit_; index != 0; index = visits_[index].parent)
        if (visits_[index].debt < visits_[visits_[index].parent].debt)
            nodes.push_back(visits_[index].node);
    std::ranges::reverse(nodes);
    return nodes;
}

std::size_t Dive::bytes() const {
    return (visits_.size() * sizeof(Visit)) + (options_.size() * sizeof(Option)) + bytesOfTable(seen_) +
           bytesOfTable(tries_) + bytesOfTable(floors_);
}

} // namespace understudy::bots
