#include "app/window/cards/rule_card.h"

#include "app/window/look/controls.h"
#include "app/window/look/sentence_button.h"
#include "app/window/look/words.h"

namespace understudy {

RuleCard::RuleCard(Card card, Document& document) : card_(std::move(card)), document_(document) {
    setLook(this, "panel");
    setAccessibleName(textOf(card_.words));
    auto* words = new SentenceLabel;
    words->setSentence(card_.words, document.game());
    QWidget* readings = makeReadings();

    QVBoxLayout* column = makeColumn(this, {.gap = 2});
    column->setContentsMargins(8, 7, 6, 2);
    column->addWidget(words);
    column->addLayout(makeButtons(readings));
    column->addWidget(readings);
}

QWidget* RuleCard::makeReadings() {
    auto* readings = new QWidget;
    QVBoxLayout* column = makeColumn(readings, {.gap = 4});
    column->addWidget(makeLabel(tr("Did you mean one of these?"), "hint"));
    for (std::size_t number = 0; number < card_.alternatives.size(); ++number) {
        auto* reading = new SentenceButton;
        reading->setSentence(card_.alternatives.at(number), document_.game());
        column->addWidget(reading);
        connect(reading, &QPushButton::clicked, this, [this, number] {
            document_.send(command::Choose{card_.rule, number});
        });
    }
    column->addSpacing(4);
    readings->hide();
    return readings;
}

QLayout* RuleCard::makeButtons(QWidget* readings) {
    QHBoxLayout* row = makeRow(nullptr, {.gap = 0});
    if (!card_.alternatives.empty()) {
        QPushButton* others = makeFold(tr("Or…"), readings);
        others->setAccessibleName(tr("Other readings"));
        others->setToolTip(tr("Other rules that fit what you showed"));
        row->addWidget(others);
    }
    row->addStretch();
    if (card_.canShowAgain) {
        QPushButton* again = makeButton(tr("Show again"), "show-again", "quiet");
        connect(again, &QPushButton::clicked, this,
                [this] { document_.send(command::ShowAgain{card_.rule}); });
        row->addWidget(again);
    }
    QPushButton* forget = makeButton(tr("Forget"), "forget", "quiet");
    connect(forget, &QPushButton::clicked, this, [this] { document_.send(command::Forget{card_.rule}); });
    row->addWidget(forget);
    return row;
}

void RuleCard::enterEvent(QEnterEvent* /*event*/) { Q_EMIT pointedAt(card_.covered); }

void RuleCard::leaveEvent(QEvent* /*event*/) { Q_EMIT pointedAt({}); }

} // namespace understudy
