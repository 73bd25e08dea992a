#include "learning/playtest/puzzle/deed_search.h"

#include "core/engine/hash.h"
#include "learning/playtest/puzzle/turns.h"
#include "learning/playtest/table_bytes.h"

namespace understudy::bots::puzzle {
namespace {

/// Stands for wherever the walker happens to be.
constexpr Stance asItIs = std::numeric_limits<Stance>::max();

} // namespace

DeedSearch::DeedSearch(const Workshop& workshop, PuzzleStyle style, Trust trust)
    : shop_(workshop), style_(style), trust_(trust),
      locker_(workshop.stage), child_{workshop.stage.opening()} {
    admit({});
}

Act DeedSearch::actOf(std::size_t act) const {
    const std::vector<Key>& keys = shop_.stage.keys();
    if (act < keys.size())
        return {.tapped = {keys[act]}};
    return {.click = shop_.stage.cellOf(static_cast<Stage::Square>(act - keys.size()))};
}

void DeedSearch::listAttempts() {
    const std::size_t keys = shop_.stage.keys().size();
    attempts_.clear();
    if (walksIn(parent_))
        attempts_ = shop_.walks.rangeIn(parent_).attempts;
    else
        for (std::size_t key = 0; key < keys; ++key)
            attempts_.push_back({asItIs, static_cast<std::uint16_t>(key)});
    if (shop_.haul != nullptr && trust_ == Trust::DeadEnds)
        shop_.haul->sift(parent_, attempts_);
    const auto click = [&](const Thing& thing) {
        attempts_.push_back({asItIs, static_cast<std::uint16_t>(keys + shop_.stage.squareOf(thing.cell()))});
    };
    for (const KindId kind : shop_.challenge.repertoire().clickable) {
        std::ranges::for_each(parent_.world.thingsOf(kind), click);
        if (parent_.walker && parent_.walker->kind == kind)
            click(*parent_.walker);
    }
}

std::size_t DeedSearch::expand() {
    if (agenda_.isEmpty() || locker_.isFull()) {
        state_ = State::Spent;
        return 0;
    }
    const std::uint32_t parent = agenda_.take();
    locker_.fetch(nodes_[parent].ticket, parent_);
    listAttempts();
    const auto depth = static_cast<std::uint16_t>(std::min(nodes_[parent].depth + 1, int{asItIs}));
    // The nearest comes last, and so is followed up first, which keeps the walks short.
    for (auto each = attempts_.rbegin(); each != attempts_.rend() && state_ == State::Searching; ++each)
        attempt({.parent = parent, .from = each->from, .act = each->key, .depth = depth});
    return attempts_.size();
}

void DeedSearch::attempt(Node node) {
    const Stage& stage = shop_.stage;
    child_.world = parent_.world;
    if (parent_.walker)
        putDown(child_.world,
                node.from == asItIs ? *parent_.walker : shop_.walks.standing(*parent_.walker, node.from));
    if (node.act < stage.keys().size())
        playTurn(child_.world, stage.rules(), stage.tapOf(node.act));
    else
        playTurn(child_.world, stage.rules(), inputFor(actOf(node.act), {}));

    if (child_.world.standing == Standing::Playing) {
        admit(node);
    } else if (child_.world.standing == Standing::Won) {
        best_ = static_cast<std::uint32_t>(nodes_.size());
        nodes_.push_back(node);
        state_ = State::Won;
    }
}

void DeedSearch::admit(Node node) {
    shop_.stage.takeApart(child_);
    std::uint64_t key = shop_.stage.keyOf(child_);
    std::size_t room = 0;
    if (walksIn(child_)) {
        const Range& range = shop_.walks.rangeIn(child_);
        key += range.hash;
        room = range.stances.size();
    } else if (child_.walker) {
        key += Hasher().add(child_.walker->position).add(child_.walker->facing).result();
    }
    if (!seen_.insert(key).second)
        return;

    const Haul::Outlook outlook = shop_.haul ? shop_.haul->outlookOf(child_) : Haul::Outlook{};
    if (outlook.isHopeless && trust_ == Trust::DeadEnds)
        return;
    Estimate estimate;
    if (shop_.haul == nullptr || !shop_.haul->isAll()) {
        if (child_.walker)
            putDown(child_.world, *child_.walker);
        estimate = shop_.guide.estimate(child_.world);
    }
    const int distance = outlook.shoves + estimate.total();
    const auto number = static_cast<std::uint32_t>(nodes_.size());
    if (distance < bestDistance_ && !outlook.isHopeless) {
        bestDistance_ = distance;
        best_ = number;
    }
    node.ticket = locker_.put(child_);
    nodes_.push_back(node);
    const Agenda::Lane lane =
        style_.spreads ? Agenda::Lane(outlook.placed - estimate.tasks, room) : Agenda::Lane();
    agenda_.add(number, lane, (style_.greed * distance) + (style_.thrift * node.depth));
}

Plan DeedSearch::plan() const {
    std::vector<Node> deeds;
    for (std::uint32_t node = best_; node != 0; node = nodes_[node].parent)
        deeds.push_back(nodes_[node]);
    Plan plan{{{}, shop_.stage.openingTicks()}};
    World world = shop_.stage.opening();
    const auto play = [&](std::size_t act) {
        if (world.standing == Standing::Playing)
            plan.push_back({actOf(act), playTurn(world, shop_.stage.rules(), inputFor(actOf(act), {}))});
    };
    std::ranges::reverse(deeds);
    for (const Node& deed : deeds) {
        if (deed.from != asItIs) {
            Position position{world};
            shop_.stage.takeApart(position);
            if (!position.walker)
                break;
            shop_.walks.rangeIn(position);
            const std::optional<std::vector<std::size_t>> route = shop_.walks.routeTo(deed.from);
            if (!route)
                break;
            std::ranges::for_each(*route, play);
        }
        play(deed.act);
    }
    return plan;
}

std::size_t DeedSearch::bytes() const {
    return (nodes_.size() * sizeof(Node) * 9 / 8) + locker_.bytes() + bytesOfTable(seen_) + agenda_.bytes();
}

} // namespace understudy::bots::puzzle
