#include "learning/playtest/strokes/strokes.h"

#include "core/model/fixed.h"
#include "learning/playtest/scout/frontier.h"
#include "learning/playtest/strokes/design.h"

#include <limits>

namespace understudy::bots {
namespace {

constexpr double designWear = 8;
constexpr std::size_t mostStrokes = 12;

/// A design, and the way that it sent the traveller.
struct Tried {
    Design design;
    std::vector<TestRun::Waypoint> waypoints;
};

/// The best way known to one place.
struct Arrival {
    std::shared_ptr<const Tried> tried;
    std::size_t waypoint = 0;
    /// More for speed in hand, and less for ink and keys spent.
    double merit = -std::numeric_limits<double>::infinity();
};

class StrokeSearch : public Solver {
public:
    StrokeSearch(const Challenge& challenge, const Guide& guide, std::uint64_t seed)
        : challenge_(challenge), compass_(challenge, guide), dice_(seed),
          pen_(challenge, compass_, scramble(seed + 1)) {}

    std::optional<Conclusion> step() override;
    Plan best() const override { return nearestPlan_; }
    std::size_t bytes() const override {
        return compass_.bytes() + frontier_.bytes() + triedBytes_ + (nearestPlan_.capacity() * sizeof(Move)) +
               (run_ ? 3 * run_->plan().capacity() * (sizeof(Move) + sizeof(TestRun::Waypoint)) : 0);
    }

private:
    Design nextDesign();
    Design freshDesign();
    Design changed(const Arrival& arrival);
    const Glimpse& glimpseBefore(const Arrival& arrival);
    void addLine(Design& design, const Glimpse& glimpse);
    void changeKeys(Design& design, std::int64_t ticks);
    void keep(const TestRun& run);

    const Challenge& challenge_;
    Compass compass_;
    Dice dice_;
    Pen pen_;
    Frontier<Arrival> frontier_{designWear};
    std::size_t triedBytes_ = 0;
    std::optional<TestRun> run_;
    Plan nearestPlan_;
    int nearest_ = std::numeric_limits<int>::max();
};

std::size_t bytesOf(const std::shared_ptr<const Tried>& tried) {
    constexpr std::size_t bytesPerStroke = 256;
    return sizeof(Tried) + (tried->waypoints.size() * sizeof(TestRun::Waypoint)) +
           (tried->design.strokes.size() * bytesPerStroke) + (tried->design.keys.size() * sizeof(Move));
}

std::optional<Conclusion> StrokeSearch::step() {
    if (!challenge_.repertoire().draws)
        return Conclusion{};
    if (!compass_.prepare())
        return std::nullopt;
    if (!run_)
        run_.emplace(nextDesign(), challenge_, compass_);
    if (run_->playOn())
        return std::nullopt;
    if (run_->isWon())
        return Conclusion{Verdict::Winnable, run_->plan()};
    keep(*run_);
    run_.reset();
    return std::nullopt;
}

Design StrokeSearch::nextDesign() {
    Design design = frontier_.isEmpty() || dice_.oneIn(16) ? freshDesign() : changed(frontier_.pick());
    // The game may be waiting for a timer.
    if (dice_.oneIn(32))
        design.patienceTicks = ticksPerSecond << dice_.roll(7);
    return design;
}

Design StrokeSearch::freshDesign() {
    Design design;
    if (dice_.oneIn(2))
        design.strokes.push_back({pen_.anyLine()});
    changeKeys(design, 0);
    return design;
}

/// Whatever went wrong at a place went wrong at or before it, and most likely not long before. A line can do
/// most where the traveller is quickest.
const Glimpse& StrokeSearch::glimpseBefore(const Arrival& arrival) {
    constexpr std::size_t lately = 8;
    const std::size_t most = dice_.oneIn(4) ? arrival.waypoint : std::min(arrival.waypoint, lately);
    const auto anyGlimpse = [&] {
        return &arrival.tried->waypoints[arrival.waypoint - dice_.roll(most + 1)].glimpse;
    };
    const Glimpse* quickest = anyGlimpse();
    if (dice_.oneIn(2))
        if (const Glimpse* other = anyGlimpse(); lengthOf(other->moved) > lengthOf(quickest->moved))
            quickest = other;
    return *quickest;
}

Design StrokeSearch::changed(const Arrival& arrival) {
    Design design = arrival.tried->design;
    const Glimpse& glimpse = glimpseBefore(arrival);
    const Repertoire& repertoire = challenge_.repertoire();
    const bool steers = !repertoire.toHold.isEmpty() || repertoire.keys.size() > 1 || repertoire.points;
    if (dice_.oneIn(steers ? 3 : 24)) {
        changeKeys(design, glimpse.tick - challenge_.start().tick - std::ssize(design.strokes));
    } else if (design.strokes.empty() || !dice_.oneIn(3)) {
        addLine(design, glimpse);
    } else {
        const auto stroke =
            design.strokes.begin() + static_cast<std::ptrdiff_t>(dice_.roll(design.strokes.size()));
        if (dice_.oneIn(5))
            design.strokes.erase(stroke);
        else
            stroke->line = pen_.nudged(*stroke->line);
    }
    return design;
}

void StrokeSearch::addLine(Design& design, const Glimpse& glimpse) {
    // Those for later were drawn for a way that it will no longer go.
    if (!dice_.oneIn(4))
        std::erase_if(design.strokes,
                      [&](const Design::Stroke& stroke) { return stroke.tick >= glimpse.tick; });
    const Shared<Line> line = pen_.lineFor(glimpse);
    // In some games a new line rubs out the last.
    if (design.strokes.size() == mostStrokes || (!design.strokes.empty() && dice_.oneIn(10)))
        design.strokes.back().line = pen_.joined(*design.strokes.back().line, *line);
    else
        design.strokes.push_back({line, glimpse.tick});
}

/// Keeps the keys for so many ticks, and goes on with others.
void StrokeSearch::changeKeys(Design& design, std::int64_t ticks) {
    std::vector<Act> acts;
    challenge_.listActs(challenge_.start(), acts);
    if (acts.empty())
        return;
    design.keys = firstTicksOf(design.keys, ticks);
    if (const std::int64_t wait = ticks - ticksOf(design.keys); wait > 0)
        design.keys.push_back(
            {{.held = design.keys.empty() ? KeySet{} : design.keys.back().act.held}, static_cast<int>(wait)});
    for (std::size_t left = 1 + dice_.roll(2); left > 0; --left)
        design.keys.push_back({dice_.pick(acts), 1 + static_cast<int>(dice_.roll(ticksPerSecond / 2))});
}

void StrokeSearch::keep(const TestRun& run) {
    constexpr double meritPerSpeed = 10;
    const auto tried = std::make_shared<const Tried>(Tried{run.design(), run.waypoints()});
    const double spent = (run.design().ink() / 4) + static_cast<double>(run.design().keys.size());
    const int nearestBefore = nearest_;
    for (std::size_t index = 0; index < tried->waypoints.size(); ++index) {
        const TestRun::Waypoint& waypoint = tried->waypoints[index];
        const double merit = (meritPerSpeed * std::abs(realOf(waypoint.glimpse.moved.x))) - spent;
        nearest_ = std::min(nearest_, waypoint.estimate.total());
        Arrival& arrival = frontier_.at(waypoint.place, waypoint.estimate.total());
        if (merit <= arrival.merit)
            continue;
        triedBytes_ -= arrival.tried.use_count() == 1 ? bytesOf(arrival.tried) : 0;
        arrival = {tried, index, merit};
    }
    triedBytes_ += tried.use_count() > 1 ? bytesOf(tried) : 0;
    if (nearest_ < nearestBefore)
        nearestPlan_ = run.plan();
}

} // namespace

std::unique_ptr<Solver> strokeSearch(const Challenge& challenge, const Guide& guide, std::uint64_t seed) {
    return std::make_unique<StrokeSearch>(challenge, guide, seed);
}

} // namespace understudy::bots
