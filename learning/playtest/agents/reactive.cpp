#include "learning/playtest/agents/reflexes.h"
#include "learning/playtest/agents/simple_agents.h"

namespace understudy::bots {

Glance::Glance(const Observation& observation) : seen_(observation) {
    while (moverAt({size_.width, 0}) == Sight::Player)
        ++size_.width;
    while (moverAt({0, size_.height}) == Sight::Player)
        ++size_.height;
}

Glance::Sight Glance::sightAt(const Observation::Grid& grid, Cell offset) {
    if (!window.contains({offset}))
        return Sight::Outside;
    const Cell place = offset - window.at;
    return grid[static_cast<std::size_t>(place.y)][static_cast<std::size_t>(place.x)];
}

bool Glance::has(Sight sight, Area area) const {
    bool found = false;
    forEachCell(area, [&](Cell offset) { found = found || has(sight, offset); });
    return found;
}

std::optional<Cell> Glance::nearest(Sight sight) const {
    std::optional<Cell> found;
    forEachCell(window, [&](Cell offset) {
        if (has(sight, offset) && (!found || dot(offset, offset) < dot(*found, *found)))
            found = offset;
    });
    return found;
}

void Footprints::add(Cell cell) {
    int& visits = visits_[cell];
    staleness_ = visits == 0 ? 0 : staleness_ + 1;
    ++visits;
}

int Footprints::visitsTo(Cell cell) const {
    const auto found = visits_.find(cell);
    return found == visits_.end() ? 0 : found->second;
}

namespace {

class ReactiveAgent final : public Agent {
public:
    ReactiveAgent(std::unique_ptr<Reflexes> reflexes, bool clicks)
        : reflexes_(std::move(reflexes)), clicks_(clicks) {}

    std::optional<Act> decide(const Situation& situation) override {
        const Observation observation = situation.observation();
        const Glance glance(observation);
        Act act = reflexes_->answer(glance);
        if (clicks_)
            act.click = worthAClick(glance);
        return act;
    }

private:
    static std::optional<Cell> worthAClick(const Glance& glance) {
        for (const Glance::Sight sight : {Glance::Sight::Goal, Glance::Sight::Prize})
            if (const std::optional<Cell> offset = glance.nearest(sight))
                return glance.onBoard(*offset);
        return std::nullopt;
    }

    std::unique_ptr<Reflexes> reflexes_;
    bool clicks_;
};

std::unique_ptr<Reflexes> reflexesFor(const Gait& gait, bool points, Dice dice) {
    const bool across = gait.keyFor({1, 0}) || gait.keyFor({-1, 0});
    const bool upDown = gait.keyFor({0, 1}) || gait.keyFor({0, -1});
    if (gait.jump)
        return across ? runningReflexes(gait, dice) : flappingReflexes(gait, dice);
    if ((across && upDown) || (across && gait.falls))
        return roamingReflexes(gait, dice);
    return slidingReflexes(gait, points, dice);
}

} // namespace

AgentMaker reactiveAgents(const Challenge& challenge) {
    const Repertoire& repertoire = challenge.repertoire();
    return [&repertoire,
            gait = Gait(challenge.rules(), repertoire)](std::uint64_t go) -> std::unique_ptr<Agent> {
        if (go > 0 && repertoire.keys.empty() && !repertoire.points)
            return nullptr;
        return std::make_unique<ReactiveAgent>(reflexesFor(gait, repertoire.points, Dice(go)),
                                               !repertoire.clickable.empty());
    };
}

} // namespace understudy::bots
