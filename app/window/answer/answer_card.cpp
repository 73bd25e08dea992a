#include "app/window/answer/answer_card.h"

#include "app/window/answer/gesture_words.h"
#include "app/window/answer/line_answer.h"
#include "app/window/look/controls.h"
#include "app/window/look/icon_label.h"
#include "app/window/look/theme.h"
#include "app/window/look/words.h"
#include "app/window/timeline/nearby_events.h"
#include "core/actions/wording.h"
#include "learning/teaching/advice/advice.h"

namespace understudy {
namespace {

constexpr std::size_t gesturesListed = 3;
/// However many cases a rule has, both Done buttons must fit in the smallest window.
constexpr int linesOfOutcome = 6;
constexpr int linesOfOldRule = 3;
constexpr std::size_t longestRuleOnButton = 140;

/// Where it is the learner who says when, that is half of the answer.
const Sentence& wordsOnButton(const Preview& outcome, const Question& question) {
    const bool isShortCorrection =
        isCorrection(question) && outcome.words.text().size() <= longestRuleOnButton;
    return question.isUnasked() || isShortCorrection ? outcome.words : outcome.effect;
}

QWidget* makeGestureChip(const GestureWords& gesture, const Game& game) {
    auto* chip = new QWidget;
    QHBoxLayout* row = makeRow(chip, {.gap = 8});
    row->addWidget(new IconLabel(lineIcon(gesture.icon), 20));
    row->addWidget(makeSentence(gesture.words, game), 1);
    return chip;
}

} // namespace

AnswerCard::AnswerCard(Document& document, Draft& draft)
    : document_(document), draft_(draft), heading_(makeLabel({}, "section")),
      takeBack_(makeButton(tr("Take back"), "undo", "quiet")),
      notThis_(makeButton(tr("Not this one?"), "why", "quiet")),
      lineBecomes_(makeButton(tr("The line becomes…"), "board-line", "primary")), stanceRow_(makeStanceRow()),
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
    column->addWidget(corrected_);
    column->addLayout(gestures_);
    column->addWidget(lineBecomes_);
    column->addWidget(trouble_);
    for (SentenceButton* button : finishes_)
        column->addWidget(button);
    column->addWidget(stanceRow_);
    column->addWidget(widen_);
    corrected_->setInk(softInk);
    corrected_->setMostLines(linesOfOldRule);

    connect(widen_, &QCheckBox::clicked, &draft, &Draft::setWiden);
    connect(takeBack_, &QPushButton::clicked, this, [this] { document_.send(command::Undo{}); });
    connect(lineBecomes_, &QPushButton::clicked, this, [this] {
        auto* choices = new Choices(lineBecomes_->text(), this);
        offerKindsForLine(*choices, draft_, document_.game());
        choices->openBeside(lineBecomes_->geometry());
    });
    connect(&draft, &Draft::outcomesChanged, this, &AnswerCard::refresh);
    hide();
}

QLayout* AnswerCard::makeHeader() {
    notThis_->setToolTip(tr("Pick something else that happened about then"));
    new NearbyEvents(document_, *notThis_);
    // The buttons come and go, and must not move what is beneath.
    heading_->setMinimumHeight(takeBack_->sizeHint().height());
    QHBoxLayout* row = makeRow();
    row->addWidget(heading_, 1);
    row->addWidget(notThis_);
    row->addWidget(takeBack_);
    return row;
}

QWidget* AnswerCard::makeStanceRow() {
    auto* whole = new QWidget;
    QHBoxLayout* row = makeRow(nullptr, {.gap = 3});
    QVBoxLayout* column = makeColumn(whole, {.gap = 3});
    column->addWidget(makeLabel(tr("When should it go the new way?"), "hint"));
    column->addLayout(row);
    const auto addStance = [&](Stance stance, const QString& text, const QString& tip) {
        QPushButton* button = makeButton(text, {}, "pill");
        button->setToolTip(tip);
        button->setCheckable(true);
        stances_->addButton(button, static_cast<int>(stance));
        row->addWidget(button);
    };
    addStance(Stance::Here, tr("Like here"),
              tr("Only at moments like this one. I will work out what is special about it"));
    addStance(Stance::Always, tr("Always"), tr("Always do it the new way"));
    addStance(Stance::Either, tr("At random"), tr("The old way or the new way, at random"));
    connect(stances_, &QButtonGroup::idClicked, this,
            [this](int id) { draft_.setStance(static_cast<Stance>(id)); });
    return whole;
}

SentenceButton* AnswerCard::makeFinish(Finish finish, const QString& title, const QString& icon) {
    auto* button = new SentenceButton(title, icon);
    button->setMostLines(linesOfOutcome);
    connect(button, &QPushButton::clicked, this, [this, finish] { draft_.finish(finish); });
    connect(button, &SentenceButton::considered, this, [this, finish](bool considered) {
        draft_.consider(considered ? std::optional(finish) : std::nullopt);
    });
    return button;
}

void AnswerCard::refresh() {
    const Question* question = document_.question();
    if (question) {
        showCorrection(*question);
        listGestures(*question);
        nameFinishes(*question);
        for (const Finish finish : {Finish::Guess, Finish::Once, Finish::KeepGoing})
            showOutcome(finish, *question);
        showTrouble(*question);
        buttonFor(Finish::Guess)->setVisible(draft_.guessed() != nullptr);
        lineBecomes_->setVisible(isAboutLine(*question) && !kindOfLine(*question));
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

void AnswerCard::showCorrection(const Question& question) {
    const Game& game = question.rules.game();
    const Rule* rule = isCorrection(question) ? game.rule(question.about.rule) : nullptr;
    heading_->setText(rule ? tr("Fixing a rule") : tr("Your answer"));
    if (rule)
        corrected_->setSentence(say(tr("So far: {0}"), {describe(*rule, game)}), game);
    corrected_->setVisible(rule != nullptr && question.sketch.gestures().empty());
    notThis_->setVisible(question.rewoundFrom && question.sketch.gestures().empty() &&
                         !NearbyEvents::around(question, document_.session().timeline()).empty());
    stanceRow_->setVisible(rule != nullptr);
    buttonFor(draft_.stance())->setChecked(true);
}

void AnswerCard::nameFinishes(const Question& question) {
    const bool isBlank = question.sketch.gestures().empty();
    const QString nothing = tr("Nothing happens here");
    buttonFor(Finish::Once)->setTitle(isBlank && isCorrection(question) ? nothing : tr("Done"));
    buttonFor(Finish::KeepGoing)
        ->setTitle(isBlank && question.isUnasked() ? nothing : tr("Done, and keep going"));
    // With nothing shown, it is of use only to tell a pattern to leave this moment alone.
    const bool mayBeWanted = question.isUnasked() ? draft_.works(Finish::KeepGoing) : !isCorrection(question);
    buttonFor(Finish::KeepGoing)->setVisible(!isBlank || mayBeWanted);
}

void AnswerCard::showOutcome(Finish finish, const Question& question) {
    const Game& game = question.rules.game();
    SentenceButton* button = buttonFor(finish);
    const Result<Preview>* outcome = draft_.outcomeOf(finish);
    const bool works = draft_.works(finish);
    button->setEnabled(works);
    button->setHighlighted(works && draft_.likeliest() == finish);
    button->setToolTip(works ? plainTip(textOf((*outcome)->words)) : QString());
    if (works)
        button->setSentence(wordsOnButton(**outcome, question), game);
    else if (!outcome)
        button->setSentence(say(tr("move something first")), game);
    else if (question.sketch.gestures().empty())
        button->setSentence(say(tr("show something first")), game);
    else
        button->setSentence(say(tr("I can't make a rule of that")), game);
}

/// A button that cannot be pressed is too faint to explain itself.
void AnswerCard::showTrouble(const Question& question) {
    const Result<Preview>* outcome = draft_.outcomeOf(Finish::Once);
    const bool isStuck =
        outcome != nullptr && !draft_.works(Finish::Once) && !draft_.works(Finish::KeepGoing);
    if (isStuck)
        trouble_->setSentence(outcome->error().message, question.rules.game());
    trouble_->setInk(question.sketch.gestures().empty() ? softInk : warningInk);
    trouble_->setVisible(isStuck);
}

} // namespace understudy
