#include "app/window/answer/tool_row.h"

#include "app/window/look/choices.h"
#include "app/window/look/controls.h"
#include "app/window/look/icons.h"
#include "app/window/look/words.h"
#include "app/window/sound/remark_popover.h"
#include "core/actions/remarks.h"

namespace understudy {
namespace {

std::vector<KindId> steeredKinds(const Rulebook& rules) {
    std::vector<KindId> steered;
    for (const KindId id : rules.game().liveKinds())
        if (rules.traits(id).steered)
            steered.push_back(id);
    return steered;
}

/// Whether two counters besides the score begin at 0, as those of two sides do.
bool hasRivalScores(const Game& game) {
    return std::ranges::count(std::span(game.counters).subspan(1), 0, &Counter::start) >= 2;
}

Choices::Entry entryFor(ToolId tool) {
    const ToolWords words = wordsFor(tool);
    return {words.name, words.icon, words.tip};
}

} // namespace

ToolRow::ToolRow(Document& document, Draft& draft, CountPopover& popover)
    : document_(document), draft_(draft), popover_(popover) {
    makeRow(this, {.gap = 2});
    for (const ToolId tool : commonTools) {
        const ToolWords words = wordsFor(tool);
        tools_.push_back(addButton(words.name, words.icon, words.tip));
        tools_.back()->setCheckable(true);
        connect(tools_.back(), &QToolButton::clicked, this, [this, tool] {
            if (tool == ToolId::Count)
                toggleCount();
            else
                draft_.pickTool(tool);
            showTool();
        });
    }
    win_ = addButton(tr("Win"), "win", tr("The level is won"));
    lose_ = addButton(tr("Lose"), "lose", tr("The game is over"));
    sound_ = addButton(tr("Sound"), "sound", tr("Play a sound"));
    more_ = addButton(tr("More"), "more",
                      tr("Turn, Faster, Slower, Attach, All of these, the dice, and a message"));
    more_->setCheckable(true);

    connect(&draft, &Draft::toolChanged, this, &ToolRow::showTool);
    connect(win_, &QToolButton::clicked, this, &ToolRow::win);
    connect(lose_, &QToolButton::clicked, this, [this] { document_.send(Gesture(gesture::Lose{})); });
    connect(sound_, &QToolButton::clicked, this, [this] { askForRemark(Remark::Form::Sound, *sound_); });
    connect(more_, &QToolButton::clicked, this, &ToolRow::offerMore);

    connect(&popover, &CountPopover::accepted, &document, &Document::send);
    connect(&popover, &CountPopover::acceptedForObject, &draft, &Draft::pickCount);
    connect(&draft, &Draft::toolChanged, &popover, &QWidget::hide);
    connect(&document, &Document::questionChanged, &popover, &QWidget::hide);
}

QList<Choices::Entry> ToolRow::rareEntries() {
    QList<Choices::Entry> entries;
    std::ranges::transform(rareTools, std::back_inserter(entries), entryFor);
    entries.append({tr("Message"), "message", tr("Show the player a line of text")});
    return entries;
}

QAbstractButton* ToolRow::buttonFor(ToolId tool) const {
    return numberOf(tool) < tools_.size() ? tools_.at(numberOf(tool)) : more_;
}

QToolButton* ToolRow::addButton(const QString& text, const QString& icon, const QString& tip) {
    QToolButton* button = makeToolButton(text, icon, tip);
    // In the narrowest window the hint beside the row still needs its three lines.
    constexpr int narrowest = 43;
    button->ensurePolished();
    button->setFixedWidth(std::max(narrowest, button->fontMetrics().horizontalAdvance(text) + 8));
    layout()->addWidget(button);
    return button;
}

void ToolRow::showTool() {
    const QAbstractButton* inHand = buttonFor(draft_.tool());
    for (QToolButton* button : tools_)
        button->setChecked(button == inHand);
    more_->setChecked(more_ == inHand);
    more_->setIcon(lineIcon(more_ == inHand ? wordsFor(draft_.tool()).icon : "more"));
}

void ToolRow::offerMore() {
    showTool();
    auto* choices = new Choices(tr("More ways to show"), this);
    for (const ToolId tool : rareTools)
        choices->add(entryFor(tool), this, [this, tool] { draft_.pickTool(tool); });
    choices->add(rareEntries().back(), this, [this] { askForRemark(Remark::Form::Message, *more_); });
    choices->openBeside(more_->geometry());
}

void ToolRow::askForRemark(Remark::Form form, QWidget& anchor) {
    popover_.hide();
    RemarkPopover* asking = RemarkPopover::open({form}, document_, anchor);
    connect(asking, &RemarkPopover::chosen, this,
            [this](const Remark& remark) { document_.send(gestureOf(remark)); });
    // Adding a sound to the game announces the question again, so that alone is no reason to close.
    connect(&document_, &Document::applied, asking, [asking](const Command& command) {
        if (!std::holds_alternative<Edit>(command))
            asking->close();
    });
    connect(&draft_, &Draft::toolChanged, asking, &QWidget::close);
}

void ToolRow::toggleCount() {
    const Game& game = document_.session().shownRules().game();
    if (popover_.isVisible())
        popover_.hide();
    else
        popover_.offer({.counter = game.counter(CounterId::Score).name, .amount = 1}, game,
                       *buttonFor(ToolId::Count));
}

void ToolRow::win() {
    const auto sendWin = [this](Winner winner) { document_.send(Gesture(gesture::Win{winner})); };
    const Rulebook& rules = document_.session().shownRules();
    const std::vector<KindId> players = steeredKinds(rules);
    if (players.size() < 2 && !hasRivalScores(rules.game())) {
        sendWin({});
        return;
    }

    const Game& game = rules.game();
    auto* choices = new Choices(tr("Who wins?"), this);
    choices->add(say(tr("Just say \"You win!\"")), game, this, [sendWin] { sendWin({}); });
    for (const KindId kind : players)
        choices->add(say(tr("The {0}"), {mention(game, kind)}), game, this, [sendWin, kind] {
            sendWin({Winner::By::Kind, kind});
        });
    choices->add(say(tr("Whoever has the highest score")), game, this,
                 [sendWin] { sendWin({Winner::By::HighestCounter}); });

    choices->openBeside(win_->geometry());
}

} // namespace understudy
