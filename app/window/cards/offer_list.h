#pragma once

#include "app/window/studio/document.h"
#include "learning/teaching/cards/cards.h"

#include <QAbstractButton>
#include <QMap>

namespace understudy {

/// Other ways to take examples that disagree: a split, a change of mind, or chance.
class OfferList : public QWidget {
    Q_OBJECT

public:
    explicit OfferList(Document& document);

    void setCard(const Card& card);
    bool isEmpty() const { return split_ == nullptr && stances_.isEmpty(); }
    /// Each is null unless it is on offer.
    QWidget* splitButton() const { return split_; }
    QWidget* buttonFor(Stance stance) const { return stances_.value(stance); }

private:
    QWidget* addOffer(QAbstractButton* button, const Command& command);
    static QAbstractButton* makeStanceButton(Stance stance);

    Document& document_;
    QWidget* split_ = nullptr;
    QMap<Stance, QWidget*> stances_;
};

} // namespace understudy
