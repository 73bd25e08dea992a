#pragma once

#include "app/window/generate/offer_card.h"

#include <QGridLayout>
#include <QScrollArea>

namespace understudy {

/// A card for each offer, in as many columns as suit the levels' shape.
class OfferGrid : public QScrollArea {
    Q_OBJECT

public:
    OfferGrid(const Document& document, Offers& offers);

    /// Scrolls to where the next offer will be, once it comes.
    void revealNext() { revealed_ = cards_.size(); }

Q_SIGNALS:
    void watchWanted(std::size_t index);
    void editWanted(std::size_t index);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    void refresh();
    void arrange();

    const Document& document_;
    Offers& offers_;
    QGridLayout* grid_ = new QGridLayout;
    QLabel* welcome_;
    std::vector<OfferCard*> cards_;
    std::optional<std::size_t> revealed_;
};

} // namespace understudy
