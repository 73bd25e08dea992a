#include "learning/levels/proving/examination.h"

#include "learning/levels/proving/tours.h"

namespace understudy::levels {

Examination examine(const Blueprint& blueprint, const Palette& palette, Surveyor* surveyor,
                    const std::stop_token& stop) {
    Examination examination{Shared(palette.write(blueprint))};
    const bots::Challenge challenge(palette.rules(), examination.board);
    const bool hasTours = surveyor != nullptr && surveyor->gait() == Gait::Sort::Steps &&
                          surveyor->quest().pads.empty() &&
                          surveyor->appraise(blueprint.terrain, blueprint.things).passes();
    if (hasTours)
        examination.trial = tryTours(challenge, *surveyor, stop);
    if (!examination.isWon()) {
        Trial byTeam = tryWithTeam(challenge, moves::forCandidate, stop);
        if (byTeam.proof || !hasTours)
            examination.trial = std::move(byTeam);
    }
    if (examination.trial.proof && !stop.stop_requested())
        examination.shortcut = shortcutIn(challenge, *examination.trial.proof);
    return examination;
}

} // namespace understudy::levels
