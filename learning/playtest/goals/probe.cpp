#include "learning/playtest/goals/probe.h"

#include "core/model/lists.h"
#include "learning/playtest/survey/perils.h"

#include <deque>

namespace understudy::bots {
namespace {

constexpr int mostCellsProbed = 128 * 128;
constexpr std::size_t mostProbes = 200'000;
/// How far from the player an act is watched for opening something.
constexpr int armsLength = 2;
/// In moves, for each solid cell on the way to one that is opened, and for itself.
constexpr int costOfOpening = 3;

/// Spreads out from where the player starts. A solid cell that some act opens is then tried too: stood in,
/// and open beside each of its neighbours. So a way that needs several openings at once is taken on trust.
class Prober {
public:
    Prober(const Challenge& challenge, const EmptyLevel& level, std::stop_token stop);

    Soundings probeAll() &&;

private:
    struct Spot {
        bool solid = false;
        bool reached = false;
        /// How many cells must be opened to open this one. It is 0 if nothing was seen to.
        int depth = 0;
    };
    struct Trial {
        Cell from;
        std::optional<Cell> opened;
    };

    Spot& spotAt(Cell cell) { return spots_[found_.indexOf(cell)]; }
    bool isOnBoard(Cell cell) const { return found_.board.contains({cell, {}}); }
    int depthOf(const Trial& trial) {
        return std::max(spotAt(trial.from).depth, trial.opened ? spotAt(*trial.opened).depth : 0);
    }
    void reach(Cell cell);
    void open(Cell cell, int depth);
    void takeTrials();
    World worldFor(const Trial& trial) const;
    void tryAct(const Trial& trial, std::uint16_t act, World world);
    void noteOpenings(const Trial& trial, std::uint16_t act, const World& world, Area player);
    void note(const Trial& trial, Passage passage);

    const Challenge& challenge_;
    const EmptyLevel& level_;
    std::stop_token stop_;
    Perils perils_;
    Soundings found_;
    std::vector<Spot> spots_;
    std::deque<Trial> trials_;
    std::size_t probes_ = 0;
    /// Once the player's own part of the board is done, nothing more counts as opened.
    bool isBeyondReach_ = false;
};

Prober::Prober(const Challenge& challenge, const EmptyLevel& level, std::stop_token stop)
    : challenge_(challenge), level_(level), stop_(std::move(stop)),
      perils_(challenge.rules()), found_{level.world.area(), level.player.size} {
    challenge.listActs(challenge.start(), found_.acts);
    std::erase_if(found_.acts, [](const Act& act) { return act.click || act.pointer; });
    addOnce(found_.acts, Act{});
    found_.makesThings.resize(found_.acts.size());
    found_.passages.resize(found_.indexOf({0, found_.board.bottom()}));
    spots_.resize(found_.passages.size());
    forEachCell(found_.board,
                [&](Cell cell) { spotAt(cell).solid = isSolidAt(cell, level.world, challenge.rules()); });
}

Soundings Prober::probeAll() && {
    reach(level_.player.cell());
    takeTrials();
    // Things that move may take the player where it cannot go alone.
    isBeyondReach_ = true;
    forEachCell(found_.board, [&](Cell cell) {
        if (!spotAt(cell).solid && found_.board.contains({cell, found_.player}))
            reach(cell);
    });
    takeTrials();
    return std::move(found_);
}

void Prober::reach(Cell cell) {
    if (std::exchange(spotAt(cell).reached, true))
        return;
    trials_.push_back({cell});
    for (const Cell way : fourWays)
        if (isOnBoard(cell + way) && spotAt(cell + way).depth > 0)
            trials_.push_back({cell, cell + way});
}

void Prober::open(Cell cell, int depth) {
    if (spotAt(cell).depth > 0 || isBeyondReach_)
        return;
    spotAt(cell).depth = depth;
    for (const Cell way : fourWays)
        if (isOnBoard(cell + way) && spotAt(cell + way).reached)
            trials_.push_back({cell + way, cell});
}

void Prober::takeTrials() {
    while (!trials_.empty() && probes_ < mostProbes && !stop_.stop_requested()) {
        const Trial trial = trials_.front();
        trials_.pop_front();
        const World world = worldFor(trial);
        for (std::size_t act = 0; act < found_.acts.size(); ++act)
            tryAct(trial, static_cast<std::uint16_t>(act), world);
        probes_ += found_.acts.size();
    }
}

World Prober::worldFor(const Trial& trial) const {
    World world = level_.world;
    for (const Cell cell : {trial.from, trial.opened.value_or(trial.from)})
        for (const Thing& thing : world.thingsIn({cell, {}}))
            if (challenge_.rules().kind(thing.kind).solid)
                world.resting.erase(thing);
    world.awake.push_back(level_.player);
    world.awake.back().position = Point::of(trial.from);
    return world;
}

void Prober::tryAct(const Trial& trial, std::uint16_t act, World world) {
    challenge_.play(world, found_.acts[act]);
    if (world.standing == Standing::Won && !trial.opened &&
        (found_.wins.empty() || found_.wins.back() != trial.from))
        found_.wins.push_back(trial.from);
    if (world.nextId != level_.world.nextId)
        found_.makesThings[act] = true;
    if (world.standing == Standing::Lost || perils_.livesIn(world) < perils_.livesIn(level_.world))
        return;
    const Object* awake = findIf(world.awake, [&](const Object& one) { return one.id == level_.player.id; });
    const std::optional<Thing> player = awake ? awake->thing() : challenge_.repertoire().playerIn(world);
    if (!player || !isOnBoard(player->cell()))
        return;
    noteOpenings(trial, act, world, player->area());
    if (player->cell() == trial.from)
        return;
    const int cost = 1 + (trial.opened ? costOfOpening * spotAt(*trial.opened).depth : 0);
    note(trial, {player->cell(), act, static_cast<std::uint16_t>(cost), false, trial.opened});
    reach(player->cell());
}

/// What the player clears just by walking into it needs no opening.
void Prober::noteOpenings(const Trial& trial, std::uint16_t act, const World& world, Area player) {
    forEachCell(Area{trial.from, found_.player}.grown(armsLength).sharedWith(found_.board), [&](Cell cell) {
        if (!spotAt(cell).solid || cell == trial.from || cell == trial.opened ||
            player.contains({cell, {}}) || isSolidAt(cell, world, challenge_.rules()))
            return;
        note(trial, {cell, act, 1, true, trial.opened});
        open(cell, depthOf(trial) + 1);
    });
}

void Prober::note(const Trial& trial, Passage passage) {
    std::vector<Passage>& passages = found_.passages[found_.indexOf(trial.from)];
    const auto saysAsMuch = [&](const Passage& known) {
        return !known.needs && known.act == passage.act && known.to == passage.to;
    };
    if (!anyOf(passages, saysAsMuch))
        passages.push_back(passage);
}

bool staysStill(KindId kind, const Challenge& challenge) {
    const Rulebook& rules = challenge.rules();
    return !rules.traits(kind).mobile && !rules.traits(kind).ages && rules.forPattern(kind) == nullptr &&
           rules.kind(kind).motion != Motion::Physical && !contains(challenge.repertoire().players, kind);
}

} // namespace

bool isSolidAt(Cell cell, const World& world, const Rulebook& rules) {
    return anyOf(world.resting.at(cell), [&](const Thing& thing) { return rules.kind(thing.kind).solid; });
}

std::optional<EmptyLevel> EmptyLevel::of(const Challenge& challenge) {
    const Rulebook& rules = challenge.rules();
    World world = challenge.start();
    const Size size = world.area().size;
    if (size.width * size.height > mostCellsProbed || challenge.repertoire().keys.empty())
        return std::nullopt;
    if (world.tick == 0)
        fastForward(world, rules, {}, 1);
    const std::optional<Thing> seen = challenge.repertoire().playerIn(world);
    if (!seen || rules.kind(seen->kind).motion != Motion::Grid || world.standing != Standing::Playing)
        return std::nullopt;

    // It keeps only its heading, so that one that runs by itself still does.
    const Object player{*seen, {.heading = world.find(*seen)->drive.heading}};
    world.awake.clear();
    world.ownCounters.clear();
    for (KindState& state : world.kindStates)
        state.patternWait = 0;
    EmptyLevel level{std::move(world), player};
    std::vector<KindId> restless = rules.game().liveKinds();
    std::erase_if(restless, [&](KindId kind) { return staysStill(kind, challenge); });
    level.clear(restless);
    return level;
}

void EmptyLevel::clear(std::span<const KindId> kinds) {
    for (const KindId kind : kinds)
        for (const Thing& thing : world.thingsOf(kind))
            world.resting.erase(thing);
}

Soundings probe(const Challenge& challenge, const EmptyLevel& level, const std::stop_token& stop) {
    return Prober(challenge, level, stop).probeAll();
}

} // namespace understudy::bots
