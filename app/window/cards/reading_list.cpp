#include "app/window/cards/reading_list.h"

#include "app/window/cards/curve_picture.h"
#include "app/window/look/controls.h"
#include "app/window/look/sentence_button.h"

namespace understudy {

ReadingList::ReadingList() { makeColumn(this, {.gap = 4})->setContentsMargins(0, 0, 0, 6); }

void ReadingList::setCard(const Card& card, const Game& game) {
    clearLayout(layout());
    readings_.clear();
    confirm_ = nullptr;
    if (card.alternatives.empty())
        return;
    layout()->addWidget(makeLabel(tr("These fit what you showed, too:"), "section"));
    for (const Sentence& words : card.alternatives) {
        SentenceButton* reading = makeSentenceButton(words, game);
        connect(reading, &QPushButton::clicked, this, [this, words] { Q_EMIT chosen(words); });
        layout()->addWidget(reading);
        readings_.append(reading);
    }
    for (const CardCurve& curve : card.curves)
        buttonFor(curve.alternative)->layout()->addWidget(new CurvePicture(curve, game));
    if (card.pinned)
        return;
    QPushButton* confirm = makeButton(tr("No, it is right as it is"), "check", "pill");
    connect(confirm, &QPushButton::clicked, this, &ReadingList::confirmed);
    layout()->addWidget(confirm);
    confirm_ = confirm;
}

} // namespace understudy
