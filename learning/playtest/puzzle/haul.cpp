#include "learning/playtest/puzzle/haul.h"

#include "core/actions/verb.h"
#include "core/model/lists.h"

#include <numeric>

namespace understudy::bots::puzzle {
namespace {

constexpr int never = 10'000;
constexpr std::size_t mostTargets = 256;
/// With more things than this, each just goes to the target that is nearest.
constexpr std::size_t mostMatched = 32;

bool does(const Rule& rule, const Verb& verb) {
    return anyAction(rule, [&](const Action& action) { return action.verb == &verb; });
}

std::vector<Thing> movablesOf(Group group, const Position& position, const Rulebook& rules) {
    std::vector<Thing> things = position.things;
    std::erase_if(things, [&](const Thing& thing) {
        return !rules.covers(group, thing.kind) || !rules.traits(thing.kind).mobile || thing.size != Size{};
    });
    return things;
}

std::vector<Stage::Square> targetsOf(const Trigger& trigger, Group load, const Stage& stage) {
    std::vector<Stage::Square> squares;
    const Group group = load == trigger.other ? trigger.subject : trigger.other;
    for (const Object& object : stage.opening().objects())
        if (stage.rules().covers(group, object.kind) && !stage.rules().traits(object.kind).mobile)
            squares.push_back(stage.squareOf(object.cell()));
    return squares;
}

/// What gets rid of things may itself be loose, as a pit is that they fill.
World groundFor(const Trigger& trigger, const Position& opening, const Stage& stage) {
    World ground = stage.bare();
    for (const Thing& thing : opening.things)
        if (trigger.cause == Cause::Gone && !stage.rules().traits(thing.kind).mobile)
            ground.resting.insert(thing);
    return ground;
}

} // namespace

std::unique_ptr<Haul> Haul::wantedOn(const Stage& stage) {
    Position opening{stage.opening()};
    stage.takeApart(opening);
    std::vector<const Rule*> wishes;
    for (const Cause cause : {Cause::Covered, Cause::Gone})
        for (const Rule* rule : stage.rules().all(cause))
            if (opening.walker && acts(*rule) && !does(*rule, verbs::lose))
                wishes.push_back(rule);
    std::ranges::stable_partition(wishes, [](const Rule* rule) { return does(*rule, verbs::win); });
    for (const Rule* rule : wishes)
        for (const Group load : {rule->trigger.other, rule->trigger.subject})
            if (!movablesOf(load, opening, stage.rules()).empty()) {
                const std::size_t targets = targetsOf(rule->trigger, load, stage).size();
                if (rule->trigger.cause == Cause::Gone || (targets > 0 && targets <= mostTargets))
                    return std::make_unique<Haul>(stage, *rule, load, opening);
            }
    return nullptr;
}

Haul::Haul(const Stage& stage, const Rule& rule, Group load, const Position& opening)
    : stage_(stage), load_(load), wins_(does(rule, verbs::win) && rule.cases.front().condition.empty()),
      needsAll_(load != rule.trigger.other), targets_(targetsOf(rule.trigger, load, stage)),
      shoves_(stage, groundFor(rule.trigger, opening, stage), *opening.walker,
              movablesOf(load, opening, stage.rules())),
      berthOn_(stage.squares(), Shoves::gone) {}

bool Haul::prepareSome() {
    if (shoves_.probeSome())
        return true;
    measure();
    return false;
}

void Haul::measure() {
    const std::vector<Shoves::Entry>& entries = shoves_.entries();
    std::vector<std::vector<Berth>> sources(entries.size());
    for (Berth berth = 0; berth < entries.size(); ++berth)
        for (const Shoves::Shove& shove : entries[berth].shoves)
            sources[shove.to].push_back(berth);

    const std::size_t columns = std::max<std::size_t>(1, targets_.size());
    distances_.assign(entries.size() * columns, never);
    nearest_.assign(entries.size(), never);
    for (std::size_t target = 0; target < columns; ++target) {
        std::vector<Berth> queue;
        const auto reach = [&](Berth berth, int distance) {
            if (distances_[(berth * columns) + target] != never)
                return;
            distances_[(berth * columns) + target] = distance;
            nearest_[berth] = std::min(nearest_[berth], distance);
            useful_ = useful_ || distance > 0;
            queue.push_back(berth);
        };
        for (Berth berth = 0; berth < entries.size(); ++berth) {
            const bool isLoad =
                berth != Shoves::gone && stage_.rules().covers(load_, entries[berth].thing.kind);
            if (targets_.empty() ? !isLoad : isLoad && entries[berth].square == targets_[target])
                reach(berth, 0);
        }
        // NOLINTNEXTLINE(modernize-loop-convert): the queue grows meanwhile.
        for (std::size_t next = 0; next < queue.size(); ++next)
            for (const Berth source : sources[queue[next]])
                reach(source, distances_[(queue[next] * columns) + target] + 1);
    }
}

void Haul::locate(const Position& position) {
    for (const Berth berth : berths_)
        berthOn_[shoves_.entries()[berth].square] = Shoves::gone;
    berths_.clear();
    strays_ = 0;
    const auto add = [&](const Thing& thing) {
        const Stage::Square square = stage_.squareOf(thing.cell());
        if (const std::optional<Berth> berth = shoves_.berthOf(thing.kind, square))
            berthOn_[square] = berths_.emplace_back(*berth);
        else if (shoves_.knows(thing.kind))
            ++strays_;
    };
    std::ranges::for_each(position.things, add);
    for (const Object& object : position.world.awake)
        if (!object.drive.isIdle())
            add(object);
}

/// How many of the things on known berths must get somewhere.
std::size_t Haul::needed() const {
    return needsAll_ ? berths_.size() : targets_.size() - std::min(targets_.size(), strays_);
}

int Haul::shovesLeft() {
    const std::size_t things = berths_.size();
    const std::size_t targets = targets_.size();
    if (needed() > things)
        return never;
    if (targets == 0 || things > mostMatched || (needsAll_ && things > targets)) {
        costs_.resize(things);
        std::ranges::transform(berths_, costs_.begin(), [&](Berth berth) { return nearest_[berth]; });
        std::ranges::sort(costs_);
        return std::reduce(costs_.begin(), costs_.begin() + static_cast<std::ptrdiff_t>(needed()));
    }
    costs_.resize(things * targets);
    for (std::size_t thing = 0; thing < things; ++thing)
        for (std::size_t target = 0; target < targets; ++target)
            costs_[things <= targets ? (thing * targets) + target : (target * things) + thing] =
                distances_[(berths_[thing] * targets) + target];
    return matcher_.leastCost(costs_, std::min(things, targets), std::max(things, targets));
}

/// Takes away each thing that has a shove to make, and then those that this frees. What is left holds itself
/// fast. Returns how many of those are not where they are wanted.
std::size_t Haul::countStuck() {
    const bool maySpoil = berths_.size() > needed();
    const auto isFree = [&](Berth berth) {
        return anyOf(shoves_.entries()[berth].shoves, [&](const Shoves::Shove& shove) {
            return shove.to != berth && (maySpoil || nearest_[shove.to] < never) &&
                   berthOn_[shove.stand] == Shoves::gone &&
                   (berthOn_[shove.via] == Shoves::gone || berthOn_[shove.via] == berth);
        });
    };
    for (std::size_t freed = 1; freed > 0;)
        freed = std::erase_if(berths_, [&](Berth berth) {
            if (!isFree(berth))
                return false;
            berthOn_[shoves_.entries()[berth].square] = Shoves::gone;
            return true;
        });
    return static_cast<std::size_t>(
        std::ranges::count_if(berths_, [&](Berth berth) { return !isDone(berth); }));
}

Haul::Outlook Haul::outlookOf(const Position& position) {
    constexpr int shovesPerLostThing = 50;
    locate(position);
    const int left = shovesLeft();
    Outlook outlook{
        (left % never) + (((left / never) + static_cast<int>(strays_)) * shovesPerLostThing),
        static_cast<int>(std::ranges::count_if(berths_, [&](Berth berth) { return isDone(berth); })),
        left >= never};
    if (!outlook.isHopeless && shoves_.jams()) {
        const std::size_t spare = berths_.size() - needed();
        outlook.isHopeless = countStuck() > spare;
    }
    return outlook;
}

bool Haul::isFutile(const Attempt& attempt) const {
    const Berth berth = attempt.meets ? berthOn_[*attempt.meets] : Shoves::gone;
    bool known = false;
    for (const Shoves::Shove& shove : shoves_.entries()[berth].shoves) {
        if (shove.stand != attempt.stand || shove.key != attempt.key)
            continue;
        const bool jammed =
            shoves_.jams() && shove.via != *attempt.meets && berthOn_[shove.via] != Shoves::gone;
        const bool spoils = berths_.size() <= needed() && nearest_[shove.to] == never;
        if (shove.to != berth && !jammed && !spoils)
            return false;
        known = true;
    }
    return known;
}

void Haul::sift(const Position& position, std::vector<Attempt>& attempts) {
    locate(position);
    std::erase_if(attempts, [&](const Attempt& attempt) { return isFutile(attempt); });
}

} // namespace understudy::bots::puzzle
