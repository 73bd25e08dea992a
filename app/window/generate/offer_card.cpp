#include "app/window/generate/offer_card.h"

#include "app/window/look/controls.h"
#include "app/window/playtest/verdict_words.h"

#include <QGraphicsOpacityEffect>

namespace understudy {

OfferCard::OfferCard(Offers& offers, std::size_t index)
    : offers_(offers), index_(index), words_(makeLabel({}, "strong")),
      watch_(makeButton(tr("Watch it win"), "watch", "pill")),
      approve_(makeButton(tr("Approve"), "done", "primary")),
      edit_(makeButton(tr("Edit"), "draw-mode", "pill")), reject_(makeButton(tr("Reject"), "close", "pill")),
      takeBack_(makeButton(tr("Take that back"), "undo")) {
    setAccessibleName(tr("New level %L1").arg(index + 1));
    picture_->setGraphicsEffect(new QGraphicsOpacityEffect);
    words_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QHBoxLayout* about = makeRow();
    about->addWidget(words_, 1);
    about->addWidget(watch_);
    QHBoxLayout* choices = makeRow(nullptr, {.gap = 4});
    for (QPushButton* button : {approve_, edit_, reject_, takeBack_})
        choices->addWidget(button);
    QVBoxLayout* column = makeColumn(this, {.margin = 8});
    column->addWidget(picture_, 1);
    column->addLayout(about);
    column->addLayout(choices);

    connect(watch_, &QPushButton::clicked, this, &OfferCard::watchWanted);
    connect(edit_, &QPushButton::clicked, this, &OfferCard::editWanted);
    connect(approve_, &QPushButton::clicked, this, [this] { offers_.approve({&index_, 1}); });
    connect(reject_, &QPushButton::clicked, this, [this] { offers_.reject(index_); });
    connect(takeBack_, &QPushButton::clicked, this, [this] {
        if (offers_.at(index_).state == Offer::State::Rejected)
            offers_.restore(index_);
        else
            offers_.withdraw(index_);
    });
}

QString OfferCard::wordsAbout(const Offer& offer) const {
    if (const std::optional<std::size_t> level = offers_.levelOf(index_))
        return tr("Now level %L1 of your game").arg(*level + 1);
    switch (offer.state) {
    case Offer::State::Checking:
        return tr("The bots are checking it…");
    case Offer::State::Unproved:
        return tr("No bot could win it");
    case Offer::State::Rejected:
        return tr("Rejected");
    case Offer::State::Proved:
        break;
    }
    QString difficulty = VerdictWords::difficultyOf(offer.level.difficulty);
    return difficulty.replace(0, 1, difficulty.front().toUpper());
}

void OfferCard::refresh(const Game& game) {
    const Offer& offer = offers_.at(index_);
    const bool isApproved = offers_.levelOf(index_).has_value();
    const bool isRejected = !isApproved && offer.state == Offer::State::Rejected;
    const bool isDecided = isApproved || isRejected;
    const bool hadFocus = isAncestorOf(window()->focusWidget());
    const bool wasDecided = !takeBack_->isHidden();
    setLook(this, isApproved ? "fresh" : "panel");
    picture_->setLevel(offer.level.board, game.kinds);
    picture_->graphicsEffect()->setEnabled(isRejected);
    picture_->graphicsEffect()->setProperty("opacity", 0.25);
    words_->setText(wordsAbout(offer));
    setAccessibleDescription(words_->text());
    for (QPushButton* button : {watch_, approve_})
        button->setEnabled(offer.state == Offer::State::Proved);
    for (QPushButton* button : {approve_, edit_, reject_})
        button->setVisible(!isDecided);
    takeBack_->setVisible(isDecided);
    if (hadFocus && wasDecided != isDecided)
        (isDecided ? takeBack_ : edit_)->setFocus();
}

} // namespace understudy
