#include "app/window/cards/card_list.h"

#include "app/window/look/controls.h"
#include "core/model/lists.h"

#include <QEvent>
#include <QScrollBar>

namespace understudy {

CardList::CardList(Document& document)
    : document_(document),
      empty_(makeLabel(tr("No rules yet. Each answer that you give makes one."), "soft")),
      loud_(makeColumn()), quietFold_(makeFold({}, quiet_)), scroller_(makeScroller(new QWidget)) {
    empty_->setWordWrap(true);
    makeColumn(quiet_);
    QVBoxLayout* content = makeColumn(scroller_->widget());
    content->addWidget(empty_);
    content->addLayout(loud_);
    content->addWidget(quietFold_, 0, Qt::AlignLeft);
    content->addWidget(quiet_);
    content->addStretch();
    QVBoxLayout* column = makeColumn(this);
    column->addWidget(makeLabel(tr("Rules"), "section"));
    column->addWidget(scroller_);

    connect(&document, &Document::gameChanged, this, &CardList::refresh);
    connect(&document, &Document::questionOpened, this, [this] {
        for (RuleCard* card : cards_)
            setLook(card, "panel");
    });
    connect(&document, &Document::applied, this, [this](const Command&, const Report& report) {
        if (report.runaway != RuleId::None)
            highlight({report.runaway});
        else if (!report.learned.empty())
            highlight(report.learned);
    });
    connect(scroller_->verticalScrollBar(), &QScrollBar::rangeChanged, this, &CardList::scrollToNews,
            Qt::QueuedConnection);
    scroller_->installEventFilter(this);
    refresh();
}

RuleCard* CardList::reveal(RuleId rule) {
    RuleCard* const* card = findIf(cards_, [&](const RuleCard* one) { return one->card().rule == rule; });
    if (!card)
        return nullptr;
    news_ = *card;
    scrollToNews();
    return *card;
}

bool CardList::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Enter)
        news_.clear();
    return QWidget::eventFilter(watched, event);
}

void CardList::refresh() {
    std::vector<RuleCard*> cards;
    for (Card& card : cardsOf(document_.session().rules()))
        cards.push_back(reuseOrMake(std::move(card)));
    for (RuleCard* stale : std::exchange(cards_, cards)) {
        stale->hide();
        stale->deleteLater();
    }
    for (RuleCard* card : cards_) {
        QLayout* list = card->card().quiet ? quiet_->layout() : loud_;
        list->removeWidget(card);
        list->addWidget(card);
    }

    const auto quiet = std::ranges::count_if(cards_, [](const RuleCard* card) { return card->card().quiet; });
    quietFold_->setText(tr("Rules where nothing happens (%1)").arg(quiet));
    quietFold_->setAccessibleName(tr("Rules where nothing happens"));
    quietFold_->setVisible(quiet > 0);
    empty_->setVisible(cards_.empty());
    Q_EMIT pointedAt({});
}

RuleCard* CardList::reuseOrMake(Card card) {
    const auto same = std::ranges::find(cards_, card, &RuleCard::card);
    if (same != cards_.end()) {
        RuleCard* reused = *same;
        cards_.erase(same);
        return reused;
    }
    auto* made = new RuleCard(std::move(card), document_);
    connect(made, &RuleCard::pointedAt, this, &CardList::pointedAt);
    return made;
}

void CardList::highlight(const std::vector<RuleId>& rules) {
    news_.clear();
    for (RuleCard* card : cards_) {
        const bool isNews = contains(rules, card->card().rule);
        setLook(card, isNews ? "fresh" : "panel");
        if (isNews && !card->card().quiet)
            news_ = card;
    }
    scrollToNews();
}

void CardList::scrollToNews() {
    if (news_)
        scroller_->ensureWidgetVisible(news_, 0, 8);
}

} // namespace understudy
