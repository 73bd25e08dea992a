#include "learning/playtest/puzzle/shoves.h"

#include "core/model/lists.h"
#include "learning/playtest/puzzle/turns.h"

namespace understudy::bots::puzzle {

Shoves::Shoves(const Stage& stage, World ground, const Thing& walker, std::span<const Thing> things)
    : stage_(stage), ground_(std::move(ground)), walker_(walker), berths_(stage.rules().game().kinds.size()) {
    for (const Thing& thing : things)
        enter(thing);
}

std::optional<Shoves::Berth> Shoves::berthOf(KindId kind, Stage::Square square) const {
    const std::vector<Berth>& berths = berths_[numberOf(kind)];
    return berths.empty() || berths[square] == gone ? std::nullopt : std::optional(berths[square]);
}

Shoves::Berth Shoves::enter(const Thing& thing) {
    std::vector<Berth>& berths = berths_[numberOf(thing.kind)];
    berths.resize(stage_.squares(), gone);
    const Stage::Square square = stage_.squareOf(thing.cell());
    if (berths[square] == gone) {
        berths[square] = static_cast<Berth>(entries_.size());
        entries_.push_back({thing, square});
    }
    return berths[square];
}

Shoves::Trial Shoves::trial(std::span<const Thing> things, Cell stand, std::size_t key) const {
    Position position{ground_, walker_};
    position.walker->position = Point::of(stand);
    position.walker->facing = things.front().cell() - stand;
    for (const Thing& thing : things)
        putDown(position.world, thing);
    const std::uint64_t before = stage_.keyOf(position);
    putDown(position.world, *position.walker);
    playTurn(position.world, stage_.rules(), stage_.tapOf(key));
    stage_.takeApart(position);

    const auto isTried = [&](const Thing& thing) { return thing.id == things.front().id; };
    Trial trial{position.world.standing};
    if (const Thing* thing = findIf(position.things, isTried))
        trial.thing = *thing;
    else if (const Object* object = findIf(position.world.awake, isTried))
        trial.thing = object->thing();
    trial.changedNothing =
        position.walker && position.walker->cell() == stand && stage_.keyOf(position) == before;
    return trial;
}

void Shoves::probe(Berth berth, Cell stand, std::size_t key) {
    const Thing thing = entries_[berth].thing;
    const Trial alone = trial(std::array{thing}, stand, key);
    const auto note = [&](Cell via, Berth to) {
        entries_[berth].shoves.push_back(
            {stage_.squareOf(stand), stage_.squareOf(via), static_cast<std::uint16_t>(key), to});
    };
    if (alone.standing == Standing::Lost)
        return;
    if (alone.changedNothing || !alone.thing) {
        note(thing.cell(), alone.changedNothing ? berth : gone);
        return;
    }
    const Cell apart = alone.thing->cell() - thing.cell();
    const Cell way{std::clamp(apart.x, -1, 1), std::clamp(apart.y, -1, 1)};
    const Berth end = enter(*alone.thing);
    if (end == berth)
        return;
    const bool isStraight = !apart.isZero() && !apart.isDiagonal();
    note(isStraight ? thing.cell() + way : alone.thing->cell(), end);
    if (!isStraight)
        return;
    // What slides can be stopped short by another thing.
    Thing between = thing;
    for (Cell cell = thing.cell() + way; cell != alone.thing->cell() && stage_.isOpen(cell);
         cell = cell + way) {
        between.position = Point::of(cell);
        note(thing.cell() + way, enter(between));
    }
    if (!jams_ && stage_.isOpen(thing.cell() + way + way)) {
        between.id = ground_.nextId;
        between.position = Point::of(thing.cell() + way);
        jams_ = trial(std::array{thing, between}, stand, key).changedNothing;
    }
}

bool Shoves::probeSome() {
    constexpr Berth atOnce = 16;
    for (const Berth last = probed_ + atOnce; probed_ < last && probed_ + 1 < entries_.size();) {
        ++probed_;
        for (const Cell side : fourWays)
            if (const Cell stand = entries_[probed_].thing.cell() + side; stage_.isOpen(stand))
                for (std::size_t key = 0; key < stage_.keys().size(); ++key)
                    probe(probed_, stand, key);
    }
    return probed_ + 1 < entries_.size();
}

std::size_t Shoves::bytes() const {
    return entries_.capacity() * (sizeof(Entry) + (2 * fourWays.size() * sizeof(Shove)));
}

} // namespace understudy::bots::puzzle
