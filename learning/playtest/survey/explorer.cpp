#include "learning/playtest/survey/explorer.h"

#include "core/actions/verb.h"
#include "core/model/fixed.h"
#include "core/model/lists.h"

namespace understudy::bots {
namespace {

constexpr int movesInOuting = 24;
/// Outings in a row that find nothing new, after which there is taken to be nothing more.
constexpr int patience = 400;

/// Whether it can open the way to something else, as picking up a key does.
bool changesLevel(const Rule& rule) {
    return rule.trigger.cause != Cause::Press && rule.trigger.cause != Cause::Timer &&
           rule.trigger.cause != Cause::Edge && anyAction(rule, [](const Action& action) {
               return action.verb == &verbs::remove || action.verb->aspect == Aspect::Identity;
           });
}

/// The same play in short moves, since the player is looked for only between them.
Plan inShortMoves(const Plan& plan) {
    constexpr int mostTicks = 12;
    Plan pieces;
    for (const Move& move : plan)
        for (int done = 0; done < move.ticks; done += mostTicks)
            pieces.push_back(
                {done == 0 ? move.act : Act{.held = move.act.held}, std::min(mostTicks, move.ticks - done)});
    return pieces;
}

} // namespace

Explorer::Explorer(const Challenge& challenge, const Plan& lead, std::size_t memoryBytes)
    : challenge_(challenge), notebook_(challenge), bytesLeft_(memoryBytes), camps_{{challenge.start()}},
      lead_(inShortMoves(lead)), here_(camps_.front()) {
    for (const Rule& rule : challenge.rules().game().rules)
        if (changesLevel(rule))
            changingRules_.push_back(rule.id);
}

bool Explorer::step() {
    if (!isLed() && (movesLeft_ == 0 || here_.world.standing != Standing::Playing))
        setOut();
    notebook_.beforeMove(here_.world);
    if (isLed()) {
        here_.way.push_back(lead_[led_++]);
        here_.world = played(std::move(here_.world), challenge_.rules(), {&here_.way.back(), 1}, &notebook_);
    } else {
        lastAct_ = chooseAct();
        here_.way.push_back({*lastAct_, challenge_.play(here_.world, *lastAct_, &notebook_)});
        --movesLeft_;
    }
    notebook_.afterMove(here_.world, [this] { return planSoFar(); });
    takeStock();
    return outingsWithoutNews_ < patience;
}

void Explorer::setOut() {
    const std::size_t camp = chooseCamp();
    ++camps_[camp].tries;
    here_ = {camps_[camp].world, camp, {}, {}, camps_[camp].story};
    led_ = lead_.size();
    movesLeft_ = movesInOuting;
    lastAct_.reset();
    ++outingsWithoutNews_;
}

/// Of a few picked by chance, the least tried. Every other time it looks near something still to be reached.
std::size_t Explorer::chooseCamp() {
    const std::vector<Thing>& unreached = notebook_.unreached();
    const Thing* lure = !unreached.empty() && dice_.oneIn(2) ? &dice_.pick(unreached) : nullptr;
    const auto cost = [&](const Camp& camp) {
        return camp.tries +
               (lure != nullptr && camp.playerCell ? hopsBetween({*camp.playerCell, {}}, lure->area()) : 0);
    };
    std::size_t best = dice_.roll(camps_.size());
    for (int look = 0; look < (lure ? 64 : 6); ++look)
        if (const std::size_t other = dice_.roll(camps_.size()); cost(camps_[other]) < cost(camps_[best]))
            best = other;
    return best;
}

/// It mostly does again what it last did, which takes it further than a fresh choice each time would.
Act Explorer::chooseAct() {
    if (challenge_.repertoire().draws && dice_.oneIn(movesInOuting / 2))
        return {.stroke = scribble()};
    if (lastAct_ && !lastAct_->stroke && !lastAct_->click && !dice_.oneIn(3))
        return *lastAct_;
    challenge_.listActs(here_.world, acts_);
    return acts_.empty() ? Act{} : dice_.pick(acts_);
}

Shared<Line> Explorer::scribble() {
    const Size size = here_.world.area().size;
    const auto anywhere = [&] {
        const double x = dice_.fraction() * size.width;
        return pointOf({x, dice_.fraction() * size.height});
    };
    return Shared(Line{anywhere(), anywhere()});
}

void Explorer::takeStock() {
    for (const RuleId rule : notebook_.rulesInMove())
        if (const auto found = std::ranges::find(changingRules_, rule); found != changingRules_.end())
            here_.story |= std::uint64_t{1} << (static_cast<unsigned>(found - changingRules_.begin()) % 64U);
    if (here_.world.standing == Standing::Won && !win_)
        win_ = planSoFar();
    here_.playerCell = notebook_.playerCell();
    const bool discovered = std::exchange(discoveries_, notebook_.discoveries()) != notebook_.discoveries();
    if (here_.world.standing != Standing::Playing || !(isNew() || discovered))
        return;
    const std::size_t bytes = bytesOwnedBy(here_.world) + (here_.way.size() * sizeof(Move));
    if (bytes > bytesLeft_)
        return;
    bytesLeft_ -= bytes;
    outingsWithoutNews_ = 0;
    camps_.push_back(here_);
    here_.parent = camps_.size() - 1;
    here_.way.clear();
}

/// The player in a new cell for this story, a kind in a new cell, or a new number of things.
bool Explorer::isNew() {
    const World& world = here_.world;
    bool anyNew = false;
    const auto note = [&](const Hasher& feature) { anyNew |= seen_.insert(feature.result()).second; };
    note(Hasher().add(world.resting.count() + world.awake.size()));
    note(Hasher().add(here_.playerCell.value_or(Cell{})).add(here_.story));
    for (const Object& object : world.awake)
        note(Hasher().add(object.kind).add(object.cell()).add(true));
    return anyNew;
}

Plan Explorer::planSoFar() const {
    Plan plan(here_.way.rbegin(), here_.way.rend());
    for (std::size_t camp = here_.parent; camp != 0; camp = camps_[camp].parent)
        plan.insert(plan.end(), camps_[camp].way.rbegin(), camps_[camp].way.rend());
    std::ranges::reverse(plan);
    return plan;
}

} // namespace understudy::bots
