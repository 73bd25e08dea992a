#include "app/window/play/player_screens.h"

#include "app/window/look/words.h"
#include "app/window/play/key_words.h"
#include "app/window/stage/stage.h"
#include "learning/playtest/goals/goals.h"

#include <QLocale>

namespace understudy {

PlayerScreens::PlayerScreens(const Player& player, Stage* stage)
    : QObject(stage), player_(player), banner_(new Banner(stage)),
      poster_(new Poster(player.rules(), stage)) {
    banner_->addNote(aboutControls(player.rules()));
    connect(banner_, &Banner::accepted, this, &PlayerScreens::accepted);
    connect(poster_, &Poster::accepted, this, &PlayerScreens::accepted);
    connect(poster_, &Poster::otherChosen, this,
            [this] { Q_EMIT(player_.screen() == Player::Screen::Waiting ? accepted() : endlessWanted()); });
}

void PlayerScreens::refresh() {
    using enum Player::Screen;
    switch (player_.screen()) {
    case Title:
    case GameWon:
    case GameOver:
        banner_->hide();
        poster_->present(player_.screen() == Title ? titleWords() : endingWords());
        break;
    case Waiting:
        banner_->hide();
        poster_->present(waitingWords());
        break;
    case Ready:
        showLevelCard();
        break;
    case Playing:
        banner_->hide();
        poster_->hide();
        break;
    case Paused:
        showCard(say(tr("Paused")), Banner::Next::Play, {});
        break;
    case LevelWon:
        showCard(player_.frame().verdict, Banner::Next::NextLevel, scoreLine());
        break;
    case Lost:
        showCard(say(tr("Not this time!")), Banner::Next::TryAgain,
                 player_.isNewBest() ? tr("%1. %2").arg(scoreLine(), bestLine()) : scoreLine());
        break;
    case Stuck:
        showCard(player_.trouble(), Banner::Next::TryAgain, {});
        break;
    }
    if (keepsClear_ && (player_.screen() == Ready || player_.screen() == Paused))
        banner_->hide();
}

void PlayerScreens::keepStageClear(bool clear) {
    keepsClear_ = clear;
    refresh();
}

void PlayerScreens::setShortage(const QString& why) {
    shortage_ = why;
    refresh();
}

void PlayerScreens::showCard(const Sentence& headline, Banner::Next next, const QString& detail) {
    poster_->hide();
    banner_->announce(headline, player_.rules().game(), next, detail);
}

void PlayerScreens::showLevelCard() {
    QStringList lines{levelTitle(), levelNumber()};
    lines.removeAll(QString());
    showCard(lines.value(0, tr("Ready?")).toStdString(), Banner::Next::Play, lines.value(1));
}

QString PlayerScreens::levelNumber() const {
    if (const std::optional<std::size_t> begun = player_.endlessLevels())
        return player_.screen() == Player::Screen::Waiting ? QString() : tr("Endless level %L1").arg(*begun);
    const std::size_t levels = player_.rules().game().levels.size();
    return levels > 1 ? tr("Level %L1 of %L2").arg(player_.level() + 1).arg(levels) : QString();
}

QString PlayerScreens::levelTitle() const {
    return player_.endlessLevels() ? QString()
                                   : textOf(player_.rules().game().levels.at(player_.level())->title);
}

Poster::Words PlayerScreens::titleWords() const {
    const Game& game = player_.rules().game();
    return {.headline = textOf(game.title),
            .about = textOf(game.presentation.about),
            .best = bestLine(),
            .button = tr("Play"),
            .otherButton = endlessOffer(tr("Endless levels")),
            .showsKeys = true};
}

Poster::Words PlayerScreens::endingWords() const {
    return {.headline = textOf(player_.frame().verdict),
            .score = scoreLine(),
            .best = bestLine(),
            .button = tr("Play again"),
            .otherButton = player_.screen() == Player::Screen::GameWon
                               ? endlessOffer(tr("Keep going, with new levels"))
                               : QString(),
            .isNewBest = player_.isNewBest()};
}

Poster::Words PlayerScreens::waitingWords() const {
    return {.headline = shortage_.isEmpty() ? tr("Making a new level…") : tr("No new level could be made"),
            .about = shortage_,
            .otherButton = tr("Back to the title")};
}

QString PlayerScreens::endlessOffer(const QString& words) const {
    return bots::victoriesOf(player_.rules()).empty() ? QString() : words;
}

QString PlayerScreens::scoreLine() const {
    const std::optional<int> score = player_.score();
    return score ? tr("Score: %L1").arg(*score) : QString();
}

QString PlayerScreens::bestLine() const {
    if (player_.isNewBest())
        return tr("New best!");
    return player_.score() && player_.best() > 0 ? tr("Best score: %L1").arg(player_.best()) : QString();
}

} // namespace understudy
