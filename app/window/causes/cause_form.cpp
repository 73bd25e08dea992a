#include "app/window/causes/cause_form.h"

#include "app/window/look/controls.h"
#include "app/window/look/words.h"
#include "app/window/play/key_words.h"
#include "core/engine/rulebook.h"
#include "core/model/limits.h"
#include "core/model/lists.h"

namespace understudy {
namespace {

constexpr QSize keyCell(68, 52);

/// The player or, failing that, something that moves. Kinds that are drawn later are likelier.
KindId likeliestMover(const Game& game) {
    const Rulebook rules(game);
    const auto livelinessOf = [&](KindId id) {
        return std::pair(rules.traits(id).steered, rules.traits(id).mobile);
    };
    KindId best{};
    for (const KindId id : game.liveKinds())
        if (livelinessOf(id) >= livelinessOf(best))
            best = id;
    return best;
}

} // namespace

CauseForm::CauseForm()
    : subjectHeading_(makeLabel({}, "section")), subject_(new PictureTray(tr("First thing"))),
      coverHeading_(makeLabel(tr("is covered by a"), "section")), other_(new PictureTray(tr("Second thing"))),
      count_(new NumberBox(tr("Number reached"))), counterRow_(makeCounterRow()),
      seconds_(new NumberBox(tr("Seconds"))), timerRow_(makeTimerRow()),
      strokeNote_(makeLabel(tr("The player drags across the board while the game plays. To make the line "
                               "something that things can roll on, answer by adding a solid thing."),
                            "hint")) {
    strokeNote_->setWordWrap(true);
    contact_->setAccessibleName(tr("How they meet"));
    contact_->addItem(tr("runs into"), static_cast<int>(Cause::Blocked));
    contact_->addItem(tr("touches"), static_cast<int>(Cause::Touch));
    contact_->addItem(tr("moves off"), static_cast<int>(Cause::Separate));
    edge_->setAccessibleName(tr("Which edge"));
    edge_->addItem(tr("at the side"), 0);
    edge_->addItem(tr("by falling off the bottom"), fallsOff);
    keys_->setAccessibleName(tr("Which key"));
    layOutAsTray(*keys_, keyCell, 4);
    setLook(keys_, "keys");
    for (std::size_t number = 0; number < keyCount; ++number) {
        auto* item = new QListWidgetItem(keyCaption(static_cast<Key>(number)), keys_);
        item->setSizeHint(keyCell);
        item->setTextAlignment(Qt::AlignCenter);
    }
    keys_->setCurrentRow(static_cast<int>(Key::Space));

    QVBoxLayout* column = makeColumn(this);
    for (QWidget* part : std::initializer_list<QWidget*>{keys_, counterRow_, timerRow_, subjectHeading_,
                                                         subject_, coverHeading_})
        column->addWidget(part);
    column->addWidget(strokeNote_);
    for (QComboBox* box : {contact_, edge_})
        column->addWidget(box, 0, Qt::AlignLeft);
    column->addWidget(other_);
    column->addStretch();

    connect(other_, &QListWidget::currentRowChanged, this, &CauseForm::suggestContact);
    connect(subject_, &QListWidget::currentRowChanged, this, [this] { edge_->setVisible(canFallOff()); });
    for (const QListWidget* list : std::initializer_list<QListWidget*>{subject_, other_, keys_})
        connect(list, &QListWidget::currentRowChanged, this, &CauseForm::changed);
    for (const QComboBox* box : {contact_, edge_, counter_, often_})
        connect(box, &QComboBox::currentIndexChanged, this, &CauseForm::changed);
    for (const NumberBox* box : {count_, seconds_})
        connect(box, &NumberBox::changed, this, &CauseForm::changed);
}

QWidget* CauseForm::makeCounterRow() {
    counter_->setAccessibleName(tr("Which counter"));
    counter_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    auto* whole = new QWidget;
    QHBoxLayout* row = makeRow(whole, {.gap = 10});
    row->addWidget(counter_, 1);
    row->addWidget(makeLabel(tr("reaches")));
    row->addWidget(count_);
    return whole;
}

QWidget* CauseForm::makeTimerRow() {
    often_->setAccessibleName(tr("How often"));
    often_->addItems({tr("Every"), tr("Once, after")});
    seconds_->setRange(0.02, static_cast<double>(limits::timerTicks) / ticksPerSecond, 2);
    seconds_->setValue(2);
    auto* whole = new QWidget;
    QHBoxLayout* row = makeRow(whole, {.gap = 10});
    row->addWidget(often_);
    row->addWidget(seconds_);
    row->addWidget(makeLabel(tr("seconds")), 1);
    return whole;
}

void CauseForm::setCause(Cause cause, const Game& game) {
    game_ = &game;
    cause_ = formOf(cause);
    fillLists();
    subjectHeading_->setText(subjectHeading());
    const bool hasSubject = cause_ != Cause::Press && cause_ != Cause::Stroke;
    subjectHeading_->setVisible(hasSubject);
    subject_->setVisible(hasSubject);
    strokeNote_->setVisible(cause_ == Cause::Stroke);
    edge_->setVisible(canFallOff());
    keys_->setVisible(cause_ == Cause::Press);
    contact_->setVisible(cause_ == Cause::Touch);
    coverHeading_->setVisible(cause_ == Cause::Covered);
    other_->setVisible(cause_ == Cause::Touch || cause_ == Cause::Covered);
    counterRow_->setVisible(cause_ == Cause::Counter);
    timerRow_->setVisible(cause_ == Cause::Timer);
    Q_EMIT changed();
}

void CauseForm::fillLists() {
    const QSignalBlocker quiet(this);
    const bool mayBeTheGame = cause_ == Cause::Counter || cause_ == Cause::Timer;
    const bool subjectIsBlank = subject_->group() == Group{};
    subject_->fill(*game_,
                   mayBeTheGame ? std::optional(PictureTray::Extra{tr("the game"), {}}) : std::nullopt);
    if (mayBeTheGame)
        subject_->pick({});
    else if (subjectIsBlank)
        subject_->pick(Group::of(likeliestMover(*game_)));
    if (cause_ == Cause::Rest)
        subject_->keepOnly([this](Group group) {
            return allOf(game_->membersOf(group),
                         [this](KindId id) { return game_->kind(id).motion == Motion::Physical; });
        });
    other_->fill(*game_, std::nullopt);
    counter_->clear();
    for (const Counter& counter : game_->counters)
        counter_->addItem(textOf(counter.name));
    suggestContact();
}

QString CauseForm::subjectHeading() const {
    switch (cause_) {
    case Cause::Counter:
        return tr("Whose counter?");
    case Cause::Timer:
        return tr("Whose clock? A thing's own starts when it appears.");
    case Cause::Gone:
        return tr("None of what is left?");
    case Cause::Click:
        return tr("What is clicked?");
    case Cause::Edge:
        return tr("What reaches the edge?");
    case Cause::Rest:
        return tr("What comes to rest?");
    case Cause::Covered:
        return tr("When every");
    default:
        return tr("When a");
    }
}

bool CauseForm::canFallOff() const {
    return cause_ == Cause::Edge &&
           anyOf(game_->membersOf(subject_->group()), [this](KindId id) { return game_->kind(id).falls(); });
}

void CauseForm::suggestContact() {
    const bool solid =
        anyOf(game_->membersOf(other_->group()), [this](KindId id) { return game_->kind(id).solid; });
    contact_->setCurrentIndex(contact_->findData(static_cast<int>(solid ? Cause::Blocked : Cause::Touch)));
}

void CauseForm::fillIn(const Trigger& trigger) {
    const auto pick = [](PictureTray& tray, Group group) {
        if (tray.rowOf(group) >= 0)
            tray.pick(group);
    };
    pick(*subject_, trigger.subject);
    pick(*other_, trigger.other);
    if (isContact(trigger.cause))
        contact_->setCurrentIndex(contact_->findData(static_cast<int>(trigger.cause)));
    if (trigger.cause == Cause::Edge)
        edge_->setCurrentIndex(edge_->findData(trigger.value));
    keys_->setCurrentRow(static_cast<int>(trigger.key));
    counter_->setCurrentIndex(static_cast<int>(trigger.counter));
    often_->setCurrentIndex(trigger.once ? 1 : 0);
    if (trigger.cause == Cause::Timer)
        seconds_->setValue(static_cast<double>(trigger.value) / ticksPerSecond);
    else
        count_->setValue(trigger.value);
}

Trigger CauseForm::trigger() const {
    const Group subject = subject_->group();
    switch (cause_) {
    case Cause::Touch:
        return {static_cast<Cause>(contact_->currentData().toInt()), subject, other_->group()};
    case Cause::Covered:
        return {cause_, subject, other_->group()};
    case Cause::Stroke:
        return {cause_};
    case Cause::Edge:
        return {
            .cause = cause_, .subject = subject, .value = canFallOff() ? edge_->currentData().toInt() : 0};
    case Cause::Press:
        return {.cause = cause_, .key = static_cast<Key>(keys_->currentRow())};
    case Cause::Counter:
        return {.cause = cause_,
                .subject = subject,
                .counter = static_cast<CounterId>(counter_->currentIndex()),
                .value = count_->wholeValue()};
    case Cause::Timer:
        return {.cause = cause_,
                .subject = subject,
                .value = qRound(seconds_->value() * ticksPerSecond),
                .once = often_->currentIndex() == 1};
    default:
        return {cause_, subject};
    }
}

} // namespace understudy
