#include "app/window/generate/offer_grid.h"

#include "app/window/look/controls.h"

#include <QScrollBar>

namespace understudy {
namespace {

constexpr int narrowestOfferCard = 316;
/// What a card has besides its picture.
constexpr int offerCardFoot = 108;

} // namespace

OfferGrid::OfferGrid(const Document& document, Offers& offers)
    : document_(document), offers_(offers),
      welcome_(makeLabel(
          tr("New levels will show here.\nThey are modelled on yours, and a bot wins each one first."),
          "soft")) {
    setAccessibleName(tr("New levels"));
    setWidget(new QWidget);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    welcome_->setAlignment(Qt::AlignCenter);
    grid_->setSpacing(8);
    QVBoxLayout* column = makeColumn(widget());
    column->addLayout(grid_);
    column->addWidget(welcome_, 1000);
    column->addStretch(1);
    connect(&offers, &Offers::changed, this, &OfferGrid::refresh);
}

void OfferGrid::resizeEvent(QResizeEvent* event) {
    QScrollArea::resizeEvent(event);
    arrange();
}

/// While it is hidden, the game may lose kinds that the offers still have.
void OfferGrid::refresh() {
    if (!isVisible())
        return;
    for (; cards_.size() > offers_.all().size(); cards_.pop_back())
        delete cards_.back();
    while (cards_.size() < offers_.all().size()) {
        const std::size_t index = cards_.size();
        cards_.push_back(new OfferCard(offers_, index));
        grid_->addWidget(cards_.back());
        connect(cards_.back(), &OfferCard::watchWanted, this, [this, index] { Q_EMIT watchWanted(index); });
        connect(cards_.back(), &OfferCard::editWanted, this, [this, index] { Q_EMIT editWanted(index); });
    }
    welcome_->setVisible(cards_.empty());
    for (OfferCard* card : cards_)
        card->refresh(document_.game());
    arrange();
    if (revealed_ && *revealed_ < cards_.size()) {
        cards_[*revealed_]->show();
        settleLayouts();
        verticalScrollBar()->setValue(cards_[*revealed_]->y());
        revealed_.reset();
    }
}

void OfferGrid::arrange() {
    if (cards_.empty() || offers_.all().empty())
        return;
    const Size cells = offers_.at(0).level.board->size;
    const int room = viewport()->width();
    int narrowest = narrowestOfferCard;
    for (const OfferCard* card : cards_)
        narrowest = std::max(narrowest, card->minimumSizeHint().width() + grid_->spacing());
    const int columns = cells.width > 4 * cells.height ? 1 : std::max(1, room / narrowest);
    const int picture = std::clamp(room / columns * cells.height / cells.width, 80, 260);
    for (int column = 0; column < std::max(columns, grid_->columnCount()); ++column)
        grid_->setColumnStretch(column, column < columns ? 1 : 0);
    int index = 0;
    for (OfferCard* card : cards_) {
        card->setFixedHeight(picture + offerCardFoot);
        grid_->removeWidget(card);
        grid_->addWidget(card, index / columns, index % columns);
        ++index;
    }
}

} // namespace understudy
