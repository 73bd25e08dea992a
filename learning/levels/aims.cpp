#include "learning/levels/aims.h"

#include <cmath>

namespace understudy::levels {

double factorAt(int difficulty, double easiest, double hardest) {
    const double above = difficulty - Wish::likeTheMakers;
    return above < 0 ? std::lerp(1.0, easiest, above / (Wish::easiest - Wish::likeTheMakers))
                     : std::lerp(1.0, hardest, above / (Wish::hardest - Wish::likeTheMakers));
}

Aims aimsFor(const Study& study, Size size, int difficulty) {
    Aims aims{.sealed = 1, .isGated = true};
    const std::vector<std::size_t>& models = study.models();
    for (const std::size_t model : models) {
        const Appraisal& appraisal = study.appraisals()[model];
        const Size own = study.habits().examples()[model].size();
        const double share = static_cast<double>(size.width + size.height) / (own.width + own.height) /
                             static_cast<double>(models.size());
        aims.sealed = std::min(aims.sealed, appraisal.sealed);
        aims.isGated = aims.isGated && appraisal.isGated;
        aims.cells += share * appraisal.cells;
        aims.risks += share * appraisal.risks;
        aims.calm += share * appraisal.calm;
        aims.pushes += share * appraisal.pushes;
    }
    // Where the player draws the way, all the difficulty is in how it has to wind.
    const bool draws = bots::Repertoire(study.rules()).draws;
    if (aims.cells > 0) {
        aims.cells = std::max(14.0, aims.cells * factorAt(difficulty, 0.6, draws ? 1.7 : 1.3));
        aims.turns = draws ? 3 * factorAt(difficulty, 0.4, 2) : 3;
    }
    aims.cover = draws ? 5 * factorAt(difficulty, 0.2, 2.6) : 0;
    aims.risks *= factorAt(difficulty, 0.1, 2);
    aims.calm *= factorAt(difficulty, 2.6, 0.45);
    aims.pushes *= factorAt(difficulty, 0.4, 2.8);
    return aims;
}

double Aims::costOf(const Appraisal& appraisal) const {
    const auto off = [](double aim, int measure) {
        return aim > 0 ? std::abs(measure - aim) / (aim + 2) : 0;
    };
    const double unreached = (25 * std::sqrt(appraisal.missed)) + appraisal.shortBy +
                             (1.5 * appraisal.strays) + (250 * std::max(0.0, appraisal.sealed - sealed));
    const double unlike = ((cover > 0 ? 80 : 12) * off(cells, appraisal.cells)) +
                          (30 * off(risks, appraisal.risks)) + (30 * off(cover, appraisal.cover)) +
                          (30 * off(pushes, appraisal.pushes)) +
                          (appraisal.calm > 0 ? 20 * off(calm, appraisal.calm) : 0);
    // However far off its measures are, one that can be won must come first.
    return unreached + (isGated && !appraisal.isGated ? 40 : 0) +
           (appraisal.passes() ? std::min(unlike, 45.0) : 45) + (4 * std::max(0.0, turns - appraisal.turns));
}

} // namespace understudy::levels
