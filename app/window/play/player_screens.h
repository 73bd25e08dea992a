#pragma once

#include "app/window/play/poster.h"
#include "app/window/stage/banner.h"

namespace understudy {

/// Shows a player's placard over its stage, which owns it.
class PlayerScreens : public QObject {
    Q_OBJECT

public:
    PlayerScreens(const Player& player, Stage* stage);

    void refresh();
    /// While something else has marks on the stage, a level that waits for the player has no card.
    void keepStageClear(bool clear);
    /// Why no level is coming, for as long as the player waits for one. Empty while one is being made.
    void setShortage(const QString& why);
    /// As `placeOf`.
    QString place() const;

Q_SIGNALS:
    void accepted();
    void endlessWanted();

private:
    Poster::Words posterWords(const Placard& placard) const;

    const Player& player_;
    Banner* banner_;
    Poster* poster_;
    QString shortage_;
    bool keepsClear_ = false;
};

} // namespace understudy
