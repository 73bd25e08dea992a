#include "app/window/cards/card_list.h"

#include "app/window/look/controls.h"
#include "core/model/lists.h"

#include <QEvent>
#include <QScrollBar>

namespace understudy {

CardList::CardList(Document& document, const Playback& playback, Selection& selection)
    : document_(document), playback_(playback), selection_(selection),
      header_(new SelectionHeader(document, selection)), empty_(makeLabel({}, "soft")), loud_(makeColumn()),
      quietFold_(makeFold({}, quiet_)), scroller_(makeScroller(new QWidget)) {
    empty_->setWordWrap(true);
    makeColumn(quiet_);
    QVBoxLayout* content = makeColumn(scroller_->widget());
    content->addWidget(empty_);
    content->addLayout(loud_);
    content->addWidget(quietFold_, 0, Qt::AlignLeft);
    content->addWidget(quiet_);
    content->addStretch();
    QVBoxLayout* column = makeColumn(this);
    column->addWidget(header_);
    column->addWidget(scroller_, 1);

    connect(&document, &Document::gameChanged, this, &CardList::refresh);
    connect(&document, &Document::questionOpened, this,
            [this] { highlight({document_.question()->about.rule}); });
    connect(&document, &Document::applied, this,
            [this](const Command&, const Report& report) { follow(report); });
    connect(&selection, &Selection::changed, this, &CardList::followSelection);
    connect(&idle_, &QTimer::timeout, this, &CardList::completeNext);
    connect(&playback, &Playback::stateChanged, &idle_, qOverload<>(&QTimer::start));
    connect(scroller_->verticalScrollBar(), &QScrollBar::rangeChanged, this, &CardList::scrollToNews,
            Qt::QueuedConnection);
    scroller_->installEventFilter(this);
    refresh();
}

RuleCard* CardList::reveal(RuleId rule) {
    RuleCard* card = cardFor(rule);
    if (!card)
        return nullptr;
    card->complete();
    if (!isSelected(*card))
        selection_.select(std::nullopt);
    if (card->card().quiet && quiet_->isHidden())
        quietFold_->click();
    news_ = card;
    scrollToNews();
    return card;
}

QWidget* CardList::revealControl(RuleId rule, const Command& command) {
    RuleCard* card = reveal(rule);
    QWidget* control = card ? card->unfoldTo(command) : nullptr;
    if (!control)
        return nullptr;
    news_.clear();
    settleLayouts();
    scroller_->ensureWidgetVisible(control, 0, 40);
    return control;
}

void CardList::pointOut(RuleId rule) {
    highlight({rule});
    reveal(rule);
}

bool CardList::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Enter) {
        news_.clear();
        idle_.start();
    }
    return QWidget::eventFilter(watched, event);
}

RuleCard* CardList::cardFor(RuleId rule) const {
    RuleCard* const* card = findIf(cards_, [&](const RuleCard* one) { return one->card().rule == rule; });
    return card ? *card : nullptr;
}

bool CardList::isSelected(const RuleCard& card) const {
    return !selection_.kind() || contains(card.card().covered, *selection_.kind());
}

void CardList::refresh() {
    std::vector<RuleCard*> cards;
    cards.reserve(document_.game().rules.size());
    for (const Rule& rule : document_.game().rules) {
        RuleCard* known = cardFor(rule.id);
        cards.push_back(known ? known : makeCard(rule.id));
        cards.back()->follow(rule);
    }
    for (RuleCard* old : std::exchange(cards_, cards))
        if (!contains(cards_, old)) {
            old->hide();
            old->deleteLater();
        }
    arrange();
    highlight({});
    idle_.start();
    Q_EMIT pointedAt({});
}

RuleCard* CardList::makeCard(RuleId rule) {
    auto* card = new RuleCard(rule, document_);
    connect(card, &RuleCard::pointedAt, this, &CardList::pointedAt);
    connect(card, &RuleCard::unfolded, this, [this, card] {
        news_ = card;
        settleLayouts();
        scrollToNews();
        news_.clear();
    });
    return card;
}

void CardList::arrange() {
    int listed = 0;
    int quiet = 0;
    for (RuleCard* card : cards_) {
        loud_->removeWidget(card);
        quiet_->layout()->removeWidget(card);
        (card->card().quiet ? quiet_->layout() : loud_)->addWidget(card);
        card->setVisible(isSelected(*card));
        listed += static_cast<int>(isSelected(*card));
        quiet += static_cast<int>(isSelected(*card) && card->card().quiet);
    }
    quietFold_->setText(tr("Rules where nothing happens (%1)").arg(quiet));
    quietFold_->setAccessibleName(tr("Rules where nothing happens"));
    quietFold_->setVisible(quiet > 0);
    empty_->setText(selection_.kind() ? tr("It has no rules yet.")
                                      : tr("No rules yet. Each answer that you give makes one."));
    empty_->setVisible(listed == 0);
}

void CardList::followSelection() {
    arrange();
    // One kind has few rules, and a "nothing happens" among them may be just what the maker is looking for.
    if (selection_.kind().has_value() == quiet_->isHidden())
        quietFold_->click();
}

void CardList::completeNext() {
    // On a large board one card takes longer than a frame, so in play they wait until the maker points at
    // them.
    const bool mayStall =
        playback_.state() != Playback::State::Playing || playback_.isLed() || scroller_->underMouse();
    RuleCard* const* card = findIf(cards_, [](const RuleCard* one) { return !one->isComplete(); });
    if (card != nullptr && mayStall)
        (*card)->complete();
    else
        idle_.stop();
}

void CardList::follow(const Report& report) {
    if (report.runaway != RuleId::None)
        highlight({report.runaway});
    else if (!report.learned.empty())
        highlight(report.learned, report.news);

    std::vector<RuleId> fired;
    for (const Occurrence& occurrence : report.answered)
        if (occurrence.acted)
            addOnce(fired, occurrence.rule);
    for (const RuleId rule : fired)
        if (RuleCard* card = cardFor(rule))
            card->flash();
    // Nobody could answer a doubt during a lesson, and a replay has none that is new.
    if (document_.session().isAsking() && !playback_.isLed() && !document_.session().isInPast())
        raiseDoubts(report);
}

void CardList::raiseDoubts(const Report& report) {
    for (const Doubt& doubt : doubter_.watch(report.witnessed, document_.session().rules())) {
        RuleCard* card = cardFor(doubt.rule);
        if (!card)
            continue;
        card->raiseDoubt(doubt);
        // The list must not move under a hand that is about to click.
        if (!scroller_->underMouse() && card->isVisible())
            reveal(doubt.rule);
    }
}

void CardList::highlight(const std::vector<RuleId>& rules, const Sentence& news) {
    news_.clear();
    for (RuleCard* card : cards_) {
        const bool isNews = contains(rules, card->card().rule);
        card->setFresh(isNews, isNews && rules.size() == 1 ? news : Sentence());
        if (isNews && !card->card().quiet)
            news_ = card;
    }
    // A rule that was talked out of doing anything must not seem to have vanished.
    if (rules.size() == 1 && (news_ != nullptr || news != Sentence()))
        reveal(rules.front());
    scrollToNews();
}

void CardList::scrollToNews() {
    if (!news_)
        return;
    // Of a card that is taller than the list, the top matters most.
    scroller_->ensureWidgetVisible(news_, 0, 8);
    scroller_->ensureVisible(0, news_->mapTo(scroller_->widget(), QPoint()).y(), 0, 4);
}

} // namespace understudy
