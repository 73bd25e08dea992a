#pragma once

#include "learning/levels/proving/directness.h"
#include "learning/levels/proving/trial.h"
#include "learning/levels/ways/surveyor.h"

namespace understudy::levels {

/// What the bots made of one level.
struct Examination {
    Shared<Board> board;
    Trial trial;
    Shortcut shortcut = Shortcut::None;

    bool isWon() const { return trial.proof.has_value(); }
    bool passes() const { return isWon() && shortcut == Shortcut::None; }
};

/// Has the graph's tours followed, if it has any, then lets the whole team try, and looks for a shortcut.
/// `surveyor` may be null.
Examination examine(const Blueprint& blueprint, const Palette& palette, Surveyor* surveyor,
                    const std::stop_token& stop);

} // namespace understudy::levels
