#include "learning/playtest/goals/itinerary.h"

#include "core/engine/hash.h"
#include "core/model/lists.h"
#include "learning/playtest/goals/leg_measures.h"

namespace understudy::bots {
namespace {

/// In moves: see `Prospect::delay`.
constexpr int delayOfNoReturn = 200;

/// Leaves the level as it will be once the leg is done, by raising the event that ends it.
void finish(const Leg& leg, EmptyLevel& level, const Rulebook& rules) {
    Event event{.cause = Cause::Counter, .counter = leg.goal.counter, .value = leg.goal.value};
    if (leg.goal.sort == Goal::Sort::Clear && !leg.subjects.empty()) {
        level.clear(leg.subjects);
        const Thing last{
            .id = level.world.nextId, .kind = leg.subjects.front(), .formerKind = leg.subjects.front()};
        event = {.cause = Cause::Gone, .mover = last, .group = leg.goal.subject};
    } else if (leg.goal.sort == Goal::Sort::Count && numberOf(event.counter) < level.world.counters.size()) {
        level.world.counters[numberOf(event.counter)] = event.value;
    } else {
        return;
    }
    World world = level.world;
    if (fastForward(world, rules, {.cue = Shared(Cue{event})}, 1).runaway != RuleId::None ||
        world.standing != Standing::Playing)
        return;
    level.world.resting = std::move(world.resting);
    level.world.counters = std::move(world.counters);
    level.world.nextId = world.nextId;
}

/// With enough of every counter for any door that asks.
void stockUp(EmptyLevel& level, const Rulebook& rules) {
    std::vector<int>& counters = level.world.counters;
    for (CounterId counter{}; numberOf(counter) < counters.size(); counter = idAfter(counter))
        counters[numberOf(counter)] = std::max(counters[numberOf(counter)], mostAskedOf(counter, rules));
}

Distances distancesToFinish(const Leg& leg, const Chart& chart, bool isLast) {
    const Soundings& soundings = chart.soundings();
    if (isLast && !soundings.wins.empty())
        return chart.toAny(soundings.wins);
    std::vector<Cell> cells;
    for (const Area place : placesOf(leg, soundings.board))
        forEachCell(place.sharedWith(soundings.board), [&](Cell cell) { cells.push_back(cell); });
    return chart.toAny(cells);
}

bool hasWayTo(const Prospect& prospect, Cell from) {
    return prospect.distances == nullptr || prospect.distances->hasWayFrom(from);
}

/// One-way drops make an order: first come those from which all the rest can still be reached.
void delayThoseWithNoReturn(std::vector<Prospect>& prospects, Cell player) {
    const Prospect* first = nullptr;
    for (const Prospect& prospect : prospects)
        if (hasWayTo(prospect, player) &&
            (first == nullptr || (hasWayTo(*first, prospect.area.at) && !hasWayTo(prospect, first->area.at))))
            first = &prospect;
    for (Prospect& prospect : prospects)
        if (first != nullptr && &prospect != first &&
            !(hasWayTo(prospect, player) && hasWayTo(*first, prospect.area.at)))
            prospect.delay = delayOfNoReturn;
}

} // namespace

Itinerary::Itinerary(const Challenge& challenge, std::vector<Leg> legs)
    : challenge_(&challenge), legs_(std::move(legs)), terrains_(legs_.size()) {}

void Itinerary::chart(EmptyLevel level, std::shared_ptr<const Chart> asItStarts,
                      const std::stop_token& stop) {
    const Rulebook& rules = challenge_->rules();
    std::shared_ptr<const Chart> current = std::move(asItStarts);
    std::uint64_t charted = level.world.hash();
    // Detours are charted with everything open, since one may lie behind what another opens.
    for (const Leg& leg : legs_)
        if (leg.isDetour) {
            finish(leg, level, rules);
            stockUp(level, rules);
        }
    for (std::size_t index = 0; index < legs_.size(); ++index) {
        const Leg& leg = legs_[index];
        if (leg.isWalked && std::exchange(charted, level.world.hash()) != level.world.hash()) {
            std::vector<Cell> landmarks;
            for (const Leg& any : legs_)
                for (const World* world : {&challenge_->start(), &std::as_const(level.world)})
                    forEachOfKinds(any.targets, *world,
                                   [&](const Thing& one) { landmarks.push_back(one.cell()); });
            current = std::make_shared<Chart>(probe(*challenge_, level, stop), landmarks);
        }
        terrains_[index].chart = current;
        if (leg.isWalked && endsAtPlace(leg))
            terrains_[index].finish = distancesToFinish(leg, *current, index + 1 == legs_.size());
        if (!leg.isDetour && index + 1 < legs_.size())
            finish(leg, level, rules);
    }
}

bool Itinerary::lacksTargets() const {
    const Leg& leg = legs_.back();
    const bool needsThings = leg.goal.sort == Goal::Sort::Meet || leg.goal.sort == Goal::Sort::Clear;
    return legs_.size() == 1 && needsThings && targetsOf(leg, challenge_->start()).empty();
}

bool Itinerary::isBarred() const {
    for (std::size_t index = 0; index < legs_.size(); ++index) {
        Outlook outlook{.player = challenge_->repertoire().playerIn(challenge_->start())};
        aim(index, challenge_->start(), outlook);
        if (outlook.stranded > 0)
            return true;
    }
    return false;
}

Outlook Itinerary::outlookOn(const World& world) const {
    Outlook outlook{.player = challenge_->repertoire().playerIn(world)};
    bool isAimed = false;
    for (std::size_t index = 0; index < legs_.size(); ++index) {
        const Leg& leg = legs_[index];
        const int tasks = tasksLeftOf(leg, world, challenge_->rules());
        outlook.tasks += tasks;
        if (isAimed || (tasks == 0 && index + 1 < legs_.size()))
            continue;
        aim(index, world, outlook);
        // A detour that cannot be made is not worth staying for.
        isAimed = !leg.isDetour || !outlook.prospects.empty();
    }
    outlook.stage = Hasher().add(outlook.stage).add(outlook.tasks, outlook.stranded).result();
    return outlook;
}

void Itinerary::aim(std::size_t index, const World& world, Outlook& outlook) const {
    const Leg& leg = legs_[index];
    const Terrain& terrain = terrains_[index];
    const bool isGathering = leg.goal.sort == Goal::Sort::Clear || leg.goal.sort == Goal::Sort::Count;
    outlook.chart = terrain.chart.get();
    if (!outlook.player || (!leg.isWalked && !isGathering)) {
        outlook.otherMoves = isGathering ? 0 : hopsLeftOf(leg, world, outlook.player);
    } else if (terrain.finish) {
        outlook.prospects.push_back({.distances = &*terrain.finish});
        outlook.stranded = terrain.finish->hasWayFrom(outlook.player->cell()) ? 0 : 1;
    } else if (endsAtPlace(leg)) {
        for (const Area place : placesOf(leg, world.area()))
            outlook.prospects.push_back({place});
    } else {
        aimAtThings(leg, world, outlook);
    }
}

void Itinerary::aimAtThings(const Leg& leg, const World& world, Outlook& outlook) const {
    const Cell player = outlook.player->cell();
    const std::vector<Thing> targets = targetsOf(leg, world);
    outlook.prospects.reserve(targets.size());
    int stranded = 0;
    for (const Thing& target : targets) {
        const bool stays = !challenge_->rules().traits(target.kind).mobile;
        Prospect prospect{target.area(), outlook.chart ? outlook.chart->to(target.cell()) : nullptr, 0,
                          stays};
        if (!hasWayTo(prospect, player) && leg.isDetour)
            continue;
        // What moves may yet come within reach, and what is shot at need never be.
        if (!stays || !leg.isWalked)
            prospect.distances = hasWayTo(prospect, player) ? prospect.distances : nullptr;
        stranded += hasWayTo(prospect, player) ? 0 : 1;
        outlook.stage += stays ? layoutHashOf(target) : 0;
        outlook.prospects.push_back(prospect);
    }
    if (leg.goal.sort != Goal::Sort::Meet && leg.isWalked)
        delayThoseWithNoReturn(outlook.prospects, player);
    const bool needsAll = leg.goal.sort == Goal::Sort::Clear && leg.targets == leg.subjects;
    outlook.stranded =
        needsAll ? stranded : static_cast<int>(stranded > 0 && stranded == std::ssize(targets));
}

} // namespace understudy::bots
