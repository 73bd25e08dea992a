#include "app/window/play/player_screens.h"

#include "app/window/look/words.h"
#include "app/window/play/key_words.h"
#include "app/window/stage/stage.h"
#include "learning/playtest/goals/goals.h"

#include <QLocale>

namespace understudy {
namespace {

std::string localNumerals(std::int64_t number) { return QLocale().toString(qint64{number}).toStdString(); }

} // namespace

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
    const Placard placard = placardOf(player_, localNumerals);
    const bool givesWay = keepsClear_ && placard.next == Placard::Next::Play;
    if (placard.form == Placard::Form::Card && !givesWay)
        banner_->announce(placard.headline, player_.rules().game(), placard.next, textOf(placard.detail));
    else
        banner_->hide();
    if (placard.form == Placard::Form::Poster)
        poster_->present(posterWords(placard));
    else
        poster_->hide();
}

void PlayerScreens::keepStageClear(bool clear) {
    keepsClear_ = clear;
    refresh();
}

void PlayerScreens::setShortage(const QString& why) {
    shortage_ = why;
    refresh();
}

QString PlayerScreens::place() const { return textOf(placeOf(player_, localNumerals)); }

Poster::Words PlayerScreens::posterWords(const Placard& placard) const {
    using enum Player::Screen;
    const Player::Screen screen = player_.screen();
    if (screen == Waiting)
        return {.headline = shortage_.isEmpty() ? textOf(placard.headline) : tr("No new level could be made"),
                .about = shortage_,
                .otherButton = tr("Back to the title")};
    const QString endless = screen == Title ? tr("Endless levels") : tr("Keep going, with new levels");
    const bool offersEndless = screen != GameOver && !bots::victoriesOf(player_.rules()).empty();
    return {.headline = textOf(placard.headline),
            .about = textOf(placard.detail),
            .score = textOf(placard.score),
            .best = textOf(placard.best),
            .button = textOf(captionOf(placard.next)),
            .otherButton = offersEndless ? endless : QString(),
            .isNewBest = player_.isNewBest(),
            .showsKeys = screen == Title};
}

} // namespace understudy
