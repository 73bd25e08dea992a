#include "learning/playtest/strokes/design.h"

#include "core/model/fixed.h"

namespace understudy::bots {
namespace {

constexpr int glimpseTicks = 4;

} // namespace

double Design::ink() const {
    double cells = 0;
    for (const Stroke& stroke : strokes)
        for (std::size_t corner = 1; corner < stroke.line->size(); ++corner)
            cells += realOf(lengthOf((*stroke.line)[corner] - (*stroke.line)[corner - 1]));
    return cells;
}

TestRun::TestRun(Design design, const Challenge& challenge, const Compass& compass)
    : design_(std::move(design)), challenge_(challenge), compass_(compass), world_(challenge.start()) {}

Move TestRun::nextMove() {
    if (plan_.size() < design_.strokes.size())
        return {{.stroke = design_.strokes[plan_.size()].line}};
    if (keyMove_ == design_.keys.size())
        return {{.held = KeySet::of(world_)}, glimpseTicks};
    const Move& whole = design_.keys[keyMove_];
    const Move move{keyTicks_ == 0 ? whole.act : Act{.held = whole.act.held},
                    std::min(glimpseTicks, whole.ticks - keyTicks_)};
    keyTicks_ += move.ticks;
    if (keyTicks_ == whole.ticks) {
        ++keyMove_;
        keyTicks_ = 0;
    }
    dullTicks_ = 0;
    return move;
}

bool TestRun::playOn() {
    plan_.push_back(nextMove());
    const std::int64_t before = world_.tick;
    world_ = played(std::move(world_), challenge_.rules(), {&plan_.back(), 1});
    plan_.back().ticks = std::max(1, static_cast<int>(world_.tick - before));
    dullTicks_ += plan_.back().ticks;
    if (world_.standing != Standing::Playing)
        return false;
    note();
    return dullTicks_ < design_.patienceTicks && world_.tick < challenge_.start().tick + limits::timerTicks;
}

void TestRun::note() {
    const std::optional<Thing> traveller = compass_.travellerIn(world_);
    if (!traveller)
        return;
    const bool isSame = !waypoints_.empty() && waypoints_.back().glimpse.thing.id == traveller->id;
    const Point moved = isSame ? traveller->position - waypoints_.back().glimpse.thing.position : Point{};
    const Estimate estimate = compass_.estimate(world_);
    const Cell cell = traveller->cell();
    const std::uint64_t place = Hasher()
                                    .add(cell.x / 2, cell.y / 2)
                                    .add(nearestWay(moved).x)
                                    .add(estimate.tasks, estimate.moves / 8)
                                    .result();
    const bool isNew = places_.insert(place).second;
    // A slow thing is given the time to cross a place.
    if (places_.insert(Hasher().add(cell).result()).second || isNew)
        dullTicks_ = 0;
    if (isNew || !moved.isZero())
        waypoints_.push_back({{*traveller, moved, world_.tick}, estimate, place});
}

} // namespace understudy::bots
