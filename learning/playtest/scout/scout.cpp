#include "learning/playtest/scout/scout.h"

#include "core/model/lists.h"
#include "learning/playtest/planner/stakes.h"
#include "learning/playtest/planner/whims.h"
#include "learning/playtest/scout/frontier.h"
#include "learning/playtest/strokes/pen.h"

namespace understudy::bots {
namespace {

constexpr std::size_t beatsPerSortie = 16;
/// So many beats before harm, it was probably too late already.
constexpr std::size_t doomedBeats = 4;
constexpr std::size_t campsPerPlace = 4;
constexpr double scoutWear = 3;
/// In moves.
constexpr double costOfHarm = 40;
constexpr double costOfFlying = 4;

/// A world to set out from.
struct Camp {
    World world;
    Fortune fortune;
    int harms = 0;
    /// The last move on the way to it.
    std::size_t footstep = 0;
    int sorties = 0;
};

/// Those that conditions ask about, such as keys for doors.
std::vector<CounterId> testedCountersOf(const Game& game) {
    std::vector<CounterId> counters;
    for (const Rule& rule : game.rules)
        for (const Case& branch : rule.cases)
            for (const Test& test : branch.condition)
                if (test.of == Test::Of::Counter)
                    addOnce(counters, test.counter);
    return counters;
}

bool isInTheAir(const Thing& thing, const World& world, const Rulebook& rules) {
    const Object* awake = findIf(world.awake, [&](const Object& object) { return object.id == thing.id; });
    return awake != nullptr && awake->drive.flight && awake->drive.flight->airTicks > 0 &&
           rules.kind(thing.kind).falls();
}

class Scout : public Solver {
public:
    Scout(const Challenge& challenge, const Guide& guide, std::uint64_t seed)
        : challenge_(challenge), compass_(challenge, guide), stakes_(challenge, compass_), dice_(seed),
          whims_(challenge, scramble(seed + 1)), pen_(challenge, compass_, scramble(seed + 2)),
          testedCounters_(testedCountersOf(challenge.rules().game())) {}

    std::optional<Conclusion> step() override;
    Plan best() const override { return planTo(nearest_.second); }
    std::size_t bytes() const override {
        return compass_.bytes() + frontier_.bytes() + campBytes_ + (footsteps_.size() * sizeof(Footstep));
    }

private:
    struct Footstep {
        Move move;
        std::size_t previous = 0;
    };

    void setOut();
    Act nextAct(const World& world);
    void comeBack();
    bool pitch(Camp camp);
    static double distanceOf(const Camp& camp);
    Plan planTo(std::size_t footstep) const;

    const Challenge& challenge_;
    Compass compass_;
    Stakes stakes_;
    Dice dice_;
    Whims whims_;
    Pen pen_;
    std::vector<CounterId> testedCounters_;
    Frontier<std::vector<Camp>> frontier_{scoutWear};
    std::size_t campBytes_ = 0;
    /// A tree of moves. Its root stands for none.
    std::deque<Footstep> footsteps_{Footstep{}};
    /// Where the sortie under way began, and has been after each beat.
    std::vector<Camp> sortie_;
    std::pair<double, std::size_t> nearest_{std::numeric_limits<double>::infinity(), 0};
};

std::optional<Conclusion> Scout::step() {
    if (frontier_.isEmpty()) {
        if (!compass_.prepare())
            return std::nullopt;
        pitch({challenge_.start(), stakes_.atStart()});
    }
    if (sortie_.empty())
        setOut();
    const Camp& before = sortie_.back();
    Camp next{.world = before.world, .footstep = footsteps_.size()};
    Move move{nextAct(before.world)};
    move.ticks = challenge_.play(next.world, move.act);
    footsteps_.push_back({std::move(move), before.footstep});
    if (next.world.standing == Standing::Won)
        return Conclusion{Verdict::Winnable, planTo(next.footstep)};
    next.fortune = stakes_.after(before.fortune, next.world);
    next.harms = before.harms + (next.fortune.harmed ? 1 : 0);
    sortie_.push_back(std::move(next));
    if (sortie_.back().fortune.harmed || sortie_.size() > beatsPerSortie)
        comeBack();
    return std::nullopt;
}

void Scout::setOut() {
    Camp& camp = *std::ranges::min_element(
        frontier_.pick(), {}, [](const Camp& each) { return std::pair(each.sorties, each.world.tick); });
    ++camp.sorties;
    sortie_.push_back(camp);
    whims_.drop();
}

Act Scout::nextAct(const World& world) {
    Act act = whims_.next(world);
    if (challenge_.repertoire().draws && sortie_.size() == 1 && dice_.oneIn(3))
        if (const std::optional<Thing> traveller = compass_.travellerIn(world))
            act.stroke = pen_.lineFor({*traveller});
    return act;
}

void Scout::comeBack() {
    const std::size_t last = sortie_.size() - 1;
    const bool harmed = sortie_[last].fortune.harmed;
    std::size_t needed = sortie_[1].footstep;
    for (std::size_t beat = 1; beat <= last; ++beat) {
        Camp& camp = sortie_[beat];
        const std::size_t footstep = camp.footstep;
        const bool isDoomed = harmed && beat < last && beat + doomedBeats >= last;
        if (!isDoomed && camp.world.standing == Standing::Playing && pitch(std::move(camp)))
            needed = footstep + 1;
    }
    footsteps_.resize(needed);
    sortie_.clear();
}

double Scout::distanceOf(const Camp& camp) {
    const Area board = camp.world.area();
    return camp.fortune.estimate.moves + (costOfHarm * camp.harms) -
           (camp.fortune.gained * (board.right() + board.bottom()));
}

/// Says whether it is kept. A place keeps the camp that got there soonest, and a few later ones that give way
/// once they have been tried, since what is wanted may be for something else to have moved.
bool Scout::pitch(Camp camp) {
    const World& world = camp.world;
    const Thing player = challenge_.repertoire().playerIn(world).value_or(Thing{});
    const bool flies = isInTheAir(player, world, challenge_.rules());
    Hasher place;
    place.add(player.cell()).add(camp.fortune.estimate.tasks, camp.harms).add(flies);
    place.add(camp.fortune.estimate.moves / 4).add(compass_.travellerIn(world).value_or(player).cell());
    for (const CounterId counter : testedCounters_)
        place.add(world.count(challenge_.rules().game().counters, counter));
    const double distance = distanceOf(camp);
    std::vector<Camp>& camps = frontier_.at(place.result(), distance + (flies ? costOfFlying : 0));

    if (camps.size() < campsPerPlace) {
        camps.emplace_back();
    } else {
        std::ranges::iter_swap(std::ranges::max_element(camps.begin() + 1, camps.end(), {}, &Camp::sorties),
                               camps.end() - 1);
        if (camps.back().sorties == 0 && world.tick >= camps.front().world.tick)
            return false;
        campBytes_ -= sizeof(Camp) + bytesOwnedBy(camps.back().world);
    }
    if (distance < nearest_.first) {
        nearest_ = {distance, camp.footstep};
        whims_.praise(footsteps_[camp.footstep].move.act);
    }
    campBytes_ += sizeof(Camp) + bytesOwnedBy(world);
    camps.back() = std::move(camp);
    if (camps.back().world.tick < camps.front().world.tick)
        std::swap(camps.front(), camps.back());
    return true;
}

Plan Scout::planTo(std::size_t footstep) const {
    Plan plan;
    for (; footstep != 0; footstep = footsteps_[footstep].previous)
        plan.push_back(footsteps_[footstep].move);
    std::ranges::reverse(plan);
    return plan;
}

} // namespace

std::unique_ptr<Solver> scout(const Challenge& challenge, const Guide& guide, std::uint64_t seed) {
    return std::make_unique<Scout>(challenge, guide, seed);
}

} // namespace understudy::bots
