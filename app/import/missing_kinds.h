#pragma once

#include "core/model/game.h"

#include <QString>

namespace understudy {

/// Tells what a new level still needs before it can be played in a game. Other people's levels often have no
/// start and no goal.
class MissingKinds {
public:
    explicit MissingKinds(const Game& game);

    /// What to draw on the board, in words. Empty if it lacks nothing.
    QString noteOn(const Board& board) const;

private:
    struct Need {
        QString name;
        /// Any one of these will do.
        std::vector<KindId> kinds;
    };

    /// What the camera follows, what the keys act on and what a win is about, if every level has it.
    std::vector<Need> needs_;
};

} // namespace understudy
