#pragma once

#include "app/window/background_job.h"
#include "core/player/player.h"
#include "learning/levels/study.h"

namespace understudy {

/// Keeps a player in endless play one level ahead, on another thread, each a little harder than the last.
class EndlessSupply : public QObject {
    Q_OBJECT

public:
    explicit EndlessSupply(Player& player) : player_(player) {}

    /// Call it whenever the player may have changed.
    void follow();
    /// Why no more are coming. Empty while they are.
    const QString& shortage() const { return shortage_; }

    /// For the level that has so many before it.
    static int difficultyAfter(std::size_t levels);

Q_SIGNALS:
    /// It has handed one over, or the shortage has changed.
    void changed();

private:
    void makeNext(std::size_t begun);

    Player& player_;
    std::shared_ptr<const levels::Study> study_;
    std::vector<Shared<Board>> made_;
    /// How many the player had begun when the one that is being made was asked for.
    std::optional<std::size_t> askedAt_;
    QString shortage_;
    BackgroundJob job_;
};

} // namespace understudy
