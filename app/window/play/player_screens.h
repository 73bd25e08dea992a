#pragma once

#include "app/window/play/poster.h"
#include "app/window/stage/banner.h"
#include "core/player/player.h"

namespace understudy {

/// Puts a player's screen into words, over its stage: a poster for the title and the endings, and a card for
/// the rest. The stage owns it.
class PlayerScreens : public QObject {
    Q_OBJECT

public:
    PlayerScreens(const Player& player, Stage* stage);

    void refresh();
    /// While something else has marks on the stage, a level that waits for the player has no card.
    void keepStageClear(bool clear);
    /// Why no level is coming, for as long as the player waits for one. Empty while one is being made.
    void setShortage(const QString& why);
    /// "Level 2 of 5". Empty if there is only one.
    QString levelNumber() const;
    QString levelTitle() const;

Q_SIGNALS:
    void accepted();
    void endlessWanted();

private:
    void showCard(const Sentence& headline, Banner::Next next, const QString& detail);
    void showLevelCard();
    Poster::Words titleWords() const;
    Poster::Words endingWords() const;
    Poster::Words waitingWords() const;
    QString endlessOffer(const QString& words) const;
    QString scoreLine() const;
    QString bestLine() const;

    const Player& player_;
    Banner* banner_;
    Poster* poster_;
    QString shortage_;
    bool keepsClear_ = false;
};

} // namespace understudy
