#include "learning/playtest/puzzle/walks.h"

#include "core/actions/verb.h"
#include "core/engine/hash.h"
#include "core/model/lists.h"
#include "learning/playtest/puzzle/turns.h"

namespace understudy::bots::puzzle {
namespace {

/// Each of x and y is -1, 0 or 1.
constexpr std::size_t allFacings = 9;

/// Finds out whether what a tap did on the bare stage is what it would do among loose things, and which cells
/// must be clear of them for that.
class StepWatcher : public Onlooker {
public:
    StepWatcher(const Rulebook& rules, const Thing& walker) : rules_(rules), walker_(walker) {}

    void saw(const Event& event, RuleId id, bool, std::int64_t) override {
        plain = plain && !mayCover(event);
        const Rule* rule = rules_.game().rule(id);
        if (rule == nullptr || !acts(*rule))
            return;
        for (const Case& branch : rule->cases) {
            plain = plain && branch.outcomes.size() == 1;
            for (const Test& test : branch.condition)
                note(test, rule->trigger);
        }
        forEachAction(*rule, [&](const Action& action) { note(action, rule->trigger); });
    }

    bool plain = true;
    std::vector<Cell> cells;

private:
    bool isWalker(Group group, const Trigger& trigger) const {
        return trigger.cause == Cause::Press && rules_.covers(group, walker_.kind);
    }

    void watch(Cell offset, bool turns) {
        cells.push_back(walker_.cell() + (turns ? turnedTo(walker_.facing, offset) : offset));
    }

    bool mayCover(const Event& event) const {
        return event.cause == Cause::Touch && anyOf(rules_.all(Cause::Covered), [&](const Rule* rule) {
                   return rules_.covers(rule->trigger.other, walker_.kind) ||
                          rules_.covers(rule->trigger.subject, walker_.kind);
               });
    }

    void note(const Test& test, const Trigger& trigger) {
        if ((test.of == Test::Of::Beside || test.of == Test::Of::Solid) &&
            isWalker(test.about.group, trigger))
            watch(test.cell, test.turns);
        else
            plain = plain && (test.of == Test::Of::Facing && isWalker(test.about.group, trigger));
    }

    void note(const Action& action, const Trigger& trigger) {
        const Role& role = action.role;
        if (role.who == Role::Who::Neighbour && isWalker(role.anchor, trigger)) {
            watch(role.offset, role.turns);
            return;
        }
        const Aspect aspect = action.verb->aspect;
        const bool steers = aspect == Aspect::Facing || aspect == Aspect::Course || aspect == Aspect::Errand;
        const bool onWalker = rules_.covers(groupOf(role, trigger), walker_.kind);
        plain = plain &&
                (steers ? onWalker
                        : action.verb == &verbs::add || aspect == Aspect::Sound || aspect == Aspect::Message);
    }

    const Rulebook& rules_;
    Thing walker_;
};

} // namespace

Walks::Walks(const Stage& stage) : stage_(stage), looseMarks_(stage.squares()) {}

Walks::Gait& Walks::gaitOf(const Thing& walker) {
    Gait& gait = gaits_[walker.kind];
    if (gait.steps.empty()) {
        gait.facings = stage_.heedsFacing(walker) ? allFacings : 1;
        gait.steps.resize((stage_.squares() * gait.facings * stage_.keys().size()) + 1);
        visits_.resize(std::max(visits_.size(), stage_.squares() * gait.facings));
    }
    return gait;
}

Stance Walks::stanceOf(const Thing& walker, const Gait& gait) const {
    const int facing = gait.facings == 1 ? 0 : (3 * walker.facing.y) + walker.facing.x + 4;
    return static_cast<Stance>((stage_.squareOf(walker.cell()) * static_cast<int>(gait.facings)) + facing);
}

Thing Walks::standing(Thing walker, Stance stance) {
    const auto facings = static_cast<int>(gaitOf(walker).facings);
    walker.position = Point::of(stage_.cellOf(static_cast<Stage::Square>(stance / facings)));
    walker.facing = facings == 1 ? Cell{} : Cell{(stance % 3) - 1, (stance % facings / 3) - 1};
    return walker;
}

Walks::Step Walks::tried(const Thing& walker, std::size_t key) {
    Position position{stage_.bare(), walker};
    const std::uint64_t before = stage_.keyOf(position);
    putDown(position.world, walker);
    StepWatcher watcher(stage_.rules(), walker);
    playTurn(position.world, stage_.rules(), stage_.tapOf(key), &watcher);
    stage_.takeApart(position);
    if (!watcher.plain || !position.walker || stage_.keyOf(position) != before)
        return {Step::Is::More};

    // It must have gone in a straight line. What it stopped at is no loose thing, but one may be there too.
    const Cell way = position.walker->facing;
    const Cell end = position.walker->cell();
    Cell cell = walker.cell();
    do {
        cell = cell + way;
        watcher.cells.push_back(cell);
        if (way.isDiagonal())
            watcher.cells.insert(watcher.cells.end(), {cell - Cell{way.x, 0}, cell - Cell{0, way.y}});
    } while (end != walker.cell() && cell != end && !way.isZero() && stage_.has(cell));
    if (end != walker.cell() && cell != end)
        return {Step::Is::More};

    Step step{Step::Is::Plain, stanceOf(*position.walker, gaitOf(walker)), 0,
              static_cast<std::uint32_t>(watched_.size())};
    for (const Cell seen : watcher.cells)
        if (stage_.has(seen))
            watched_.push_back(stage_.squareOf(seen));
    step.count = static_cast<std::uint16_t>(watched_.size() - step.first);
    return step;
}

void Walks::markLoose(const Position& position) {
    const auto mark = [&](const Thing& thing) {
        forEachCell(thing.area(), [&](Cell cell) { looseMarks_[stage_.squareOf(cell)] = flood_; });
    };
    std::ranges::for_each(position.things, mark);
    std::ranges::for_each(position.world.awake, mark);
}

inline void Walks::follow(const Step& step, Stance from, std::uint16_t key, const Gait& gait) {
    if (step.is == Step::Is::More) {
        range_.attempts.push_back({from, key});
        return;
    }
    for (const Stage::Square square : std::span(watched_).subspan(step.first, step.count))
        if (looseMarks_[square] == flood_) {
            range_.attempts.push_back(
                {from, key, step.count == 1 ? std::optional(square) : std::nullopt,
                 static_cast<Stage::Square>(gait.facings == 1 ? from : from / allFacings)});
            return;
        }
    if (visits_[step.to].flood == flood_)
        return;
    visits_[step.to] = {flood_, from, key};
    range_.stances.push_back(step.to);
}

const Range& Walks::rangeIn(const Position& position) {
    Gait& gait = gaitOf(*position.walker);
    const std::size_t keys = stage_.keys().size();
    ++flood_;
    markLoose(position);
    range_.stances.assign(1, stanceOf(*position.walker, gait));
    range_.attempts.clear();
    range_.hash = 0;
    visits_[range_.stances.front()].flood = flood_;
    // NOLINTNEXTLINE(modernize-loop-convert): the range grows meanwhile.
    for (std::size_t next = 0; next < range_.stances.size(); ++next) {
        const Stance from = range_.stances[next];
        range_.hash += scramble(from + Hasher::goldenRatio);
        for (std::size_t key = 0; key < keys; ++key) {
            Step& step = gait.steps[(from * keys) + key];
            if (step.is == Step::Is::Untried)
                step = tried(standing(*position.walker, from), key);
            follow(step, from, static_cast<std::uint16_t>(key), gait);
        }
    }
    return range_;
}

std::optional<std::vector<std::size_t>> Walks::routeTo(Stance stance) const {
    if (stance >= visits_.size() || visits_[stance].flood != flood_)
        return std::nullopt;
    std::vector<std::size_t> keys;
    for (; stance != range_.stances.front(); stance = visits_[stance].from)
        keys.push_back(visits_[stance].key);
    std::ranges::reverse(keys);
    return keys;
}

std::size_t Walks::bytes() const {
    std::size_t bytes = (visits_.capacity() * sizeof(Visit)) + (watched_.capacity() * sizeof(Stage::Square)) +
                        (range_.attempts.capacity() * sizeof(Attempt));
    for (const auto& entry : gaits_)
        bytes += entry.second.steps.capacity() * sizeof(Step);
    return bytes;
}

} // namespace understudy::bots::puzzle
