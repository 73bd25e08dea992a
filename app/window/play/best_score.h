#pragma once

#include "core/model/game.h"

#include <QString>

namespace understudy {

/// One game's best score, kept in the settings and not in the game's file. It goes by the file's path and by
/// the title that the file holds, so another game that is put in the same place begins with none.
class BestScore {
public:
    /// `saved` is the game as its file has it. With no path, the score is kept here until there is one.
    BestScore(const QString& path, const Game& saved);

    /// 0 if there is none.
    int value() const;
    /// A lower score changes nothing.
    void offer(int score);
    void forget() { store(0); }
    /// The game has been saved, maybe with a new title or over another game, and its best score goes with it.
    void followTo(const QString& path, const Game& saved);

private:
    void store(int score);

    QString key_;
    QString title_;
    int unsaved_ = 0;
};

} // namespace understudy
