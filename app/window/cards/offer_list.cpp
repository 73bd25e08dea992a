#include "app/window/cards/offer_list.h"

#include "app/window/look/controls.h"
#include "app/window/look/sentence_button.h"

namespace understudy {

OfferList::OfferList(Document& document) : document_(document) {
    makeColumn(this, {.gap = 4})->setContentsMargins(0, 0, 0, 6);
    hide();
}

void OfferList::setCard(const Card& card) {
    clearLayout(layout());
    split_ = nullptr;
    stances_.clear();
    if (card.split) {
        auto* split = new SentenceButton(tr("This one is special"), "split");
        split->setSentence(*card.split, document_.game());
        split_ = addOffer(split, command::Split{card.rule});
    }
    for (const Stance stance : card.stances)
        stances_.insert(stance, addOffer(makeStanceButton(stance), command::Settle{card.rule, stance}));
}

QWidget* OfferList::addOffer(QAbstractButton* button, const Command& command) {
    if (layout()->count() == 0)
        layout()->addWidget(makeLabel(tr("Or did you mean:"), "section"));
    layout()->addWidget(button);
    connect(button, &QAbstractButton::clicked, this, [this, command] { document_.send(command); });
    return button;
}

QAbstractButton* OfferList::makeStanceButton(Stance stance) {
    switch (stance) {
    case Stance::Always:
        return makeButton(tr("I changed my mind"), "change", "pill");
    case Stance::Either:
        return makeButton(tr("Either, at random"), "dice", "pill");
    case Stance::Here:
        break;
    }
    return makeButton(tr("It depends"), "why", "pill");
}

} // namespace understudy
