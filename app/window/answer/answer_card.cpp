#include "app/window/answer/answer_card.h"

#include "app/window/answer/gesture_words.h"
#include "app/window/look/controls.h"
#include "app/window/look/icon_label.h"
#include "app/window/look/words.h"
#include "learning/teaching/advice.h"

namespace understudy {
namespace {

constexpr std::size_t gesturesListed = 4;

QWidget* makeGestureChip(const GestureWords& gesture, const Game& game) {
    auto* chip = new QWidget;
    auto* words = new SentenceLabel;
    words->setSentence(gesture.words, game);
    QHBoxLayout* row = makeRow(chip, {.gap = 8});
    row->addWidget(new IconLabel(lineIcon(gesture.icon), 20));
    row->addWidget(words, 1);
    return chip;
}

} // namespace

AnswerCard::AnswerCard(Document& document, Draft& draft)
    : document_(document), draft_(draft), takeBack_(makeButton(tr("Take back"), "undo", "quiet")),
      gestures_(makeColumn(nullptr, {.gap = 4})),
      widen_(new QCheckBox(tr("Same for anything else it meets"))),
      finishes_{makeFinish(Finish::Guess, tr("Yes, like this"), "guess"),
                makeFinish(Finish::Once, tr("Done"), "done"),
                makeFinish(Finish::KeepGoing, tr("Done, and keep going"), "keep-going")} {
    setLook(this, "lit");
    setAccessibleName(tr("Your answer"));
    setLook(widen_, "hint");
    widen_->setFocusPolicy(Qt::TabFocus);
    widen_->setToolTip(tr("Anything but the player"));

    QVBoxLayout* column = makeColumn(this, {.margin = 8});
    column->addLayout(makeHeader());
    column->addLayout(gestures_);
    for (SentenceButton* button : finishes_)
        column->addWidget(button);
    column->addWidget(widen_);

    connect(widen_, &QCheckBox::clicked, &draft, &Draft::setWiden);
    connect(takeBack_, &QPushButton::clicked, this, [this] { document_.send(command::Undo{}); });
    connect(&draft, &Draft::outcomesChanged, this, &AnswerCard::refresh);
    hide();
}

QLayout* AnswerCard::makeHeader() {
    QSizePolicy keepsItsRoom = takeBack_->sizePolicy();
    keepsItsRoom.setRetainSizeWhenHidden(true);
    takeBack_->setSizePolicy(keepsItsRoom);
    QHBoxLayout* row = makeRow();
    row->addWidget(makeLabel(tr("Your answer"), "section"), 1);
    row->addWidget(takeBack_);
    return row;
}

SentenceButton* AnswerCard::makeFinish(Finish finish, const QString& title, const QString& icon) {
    auto* button = new SentenceButton(title, icon);
    connect(button, &QPushButton::clicked, this, [this, finish] { draft_.finish(finish); });
    connect(button, &SentenceButton::considered, this, [this, finish](bool considered) {
        draft_.consider(considered ? std::optional(finish) : std::nullopt);
    });
    return button;
}

void AnswerCard::refresh() {
    const Question* question = document_.question();
    if (question) {
        listGestures(*question);
        for (const Finish finish : {Finish::Guess, Finish::Once, Finish::KeepGoing})
            showOutcome(finish, question->rules.game());
        buttonFor(Finish::Guess)->setVisible(draft_.guessed() != nullptr);
        widen_->setVisible(canWiden(*question));
        widen_->setChecked(draft_.widens());
    }
    setVisible(question != nullptr);
}

void AnswerCard::listGestures(const Question& question) {
    const std::span<const Gesture> gestures = question.sketch.gestures();
    const std::size_t listed = std::min(gestures.size(), gesturesListed);
    takeBack_->setVisible(!gestures.empty());
    clearLayout(gestures_);
    if (gestures.size() > listed)
        gestures_->addWidget(makeLabel(tr("%1 more, and then").arg(gestures.size() - listed), "hint"));
    for (const Gesture& gesture : gestures.last(listed))
        gestures_->addWidget(makeGestureChip(wordsFor(gesture, question), question.rules.game()));
}

void AnswerCard::showOutcome(Finish finish, const Game& game) {
    SentenceButton* button = buttonFor(finish);
    const Result<Preview>* outcome = draft_.outcomeOf(finish);
    const bool works = outcome != nullptr && outcome->has_value();
    button->setEnabled(works);
    button->setHighlighted(works && draft_.likeliest() == finish);
    if (outcome)
        button->setSentence(works ? (*outcome)->effect : outcome->error().message, game);
    else
        button->setSentence(say(tr("move something first")), game);
}

} // namespace understudy
