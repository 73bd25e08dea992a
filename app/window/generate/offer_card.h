#pragma once

#include "app/window/generate/level_view.h"
#include "app/window/generate/offers.h"

#include <QFrame>
#include <QLabel>
#include <QPushButton>

namespace understudy {

/// One of the offers: its picture, how hard it is, and what can be done with it.
class OfferCard : public QFrame {
    Q_OBJECT

public:
    OfferCard(Offers& offers, std::size_t index);

    void refresh(const Game& game);

Q_SIGNALS:
    void watchWanted();
    void editWanted();

private:
    QString wordsAbout(const Offer& offer) const;

    Offers& offers_;
    std::size_t index_;
    LevelView* picture_ = new LevelView;
    QLabel* words_;
    QPushButton* watch_;
    QPushButton* approve_;
    QPushButton* edit_;
    QPushButton* reject_;
    /// For an approval or a rejection.
    QPushButton* takeBack_;
};

} // namespace understudy
