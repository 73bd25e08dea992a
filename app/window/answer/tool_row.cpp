#include "app/window/answer/tool_row.h"

#include "app/window/look/choices.h"
#include "app/window/look/controls.h"
#include "app/window/look/icons.h"
#include "app/window/look/words.h"

namespace understudy {
namespace {

std::vector<KindId> steeredKinds(const Rulebook& rules) {
    std::vector<KindId> steered;
    for (KindId id{}; numberOf(id) < rules.game().kinds.size(); id = idAfter(id))
        if (rules.traits(id).steered)
            steered.push_back(id);
    return steered;
}

} // namespace

ToolRow::ToolRow(Document& document, Draft& draft, CountPopover& popover)
    : document_(document), popover_(popover) {
    makeRow(this, {.gap = 3});
    addTool(ToolId::Move, tr("Move"), "move", tr("Drag something the way it should go"));
    addTool(ToolId::Stop, tr("Stop"), "stop", tr("Make something stand still"));
    addTool(ToolId::Put, tr("Put"), "put", tr("Make something jump to another place"));
    addTool(ToolId::Delete, tr("Delete"), "delete", tr("Make something disappear"));
    addTool(ToolId::Add, tr("Add"), "add", tr("Make something new appear"));
    addTool(ToolId::Change, tr("Change"), "change", tr("Turn something into something else"));
    count_ = addButton(tr("Count"), "count", tr("Score points, lose a life, or count anything else"));
    win_ = addButton(tr("Win"), "win", tr("The level is won"));
    lose_ = addButton(tr("Lose"), "lose", tr("The game is over"));

    connect(tools_, &QButtonGroup::idClicked, &draft,
            [&draft](int id) { draft.pickTool(static_cast<ToolId>(id)); });
    connect(&draft, &Draft::toolChanged, this, [this, &draft] { buttonFor(draft.tool())->setChecked(true); });
    connect(count_, &QToolButton::clicked, this, &ToolRow::toggleCount);
    connect(win_, &QToolButton::clicked, this, &ToolRow::win);
    connect(lose_, &QToolButton::clicked, this, [this] { document_.send(Gesture(gesture::Lose{})); });

    connect(&popover, &CountPopover::accepted, &document, &Document::send);
    connect(&draft, &Draft::toolChanged, &popover, &QWidget::hide);
    connect(&document, &Document::questionChanged, &popover, &QWidget::hide);
}

QToolButton* ToolRow::addButton(const QString& text, const QString& icon, const QString& tip) {
    auto* button = new QToolButton;
    button->setText(text);
    button->setAccessibleName(text);
    button->setToolTip(tip);
    button->setIcon(lineIcon(icon));
    button->setIconSize({24, 24});
    button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    button->setCursor(Qt::PointingHandCursor);
    button->setMinimumWidth(54);
    button->setFixedHeight(50);
    layout()->addWidget(button);
    return button;
}

void ToolRow::addTool(ToolId tool, const QString& text, const QString& icon, const QString& tip) {
    QToolButton* button = addButton(text, icon, tip);
    button->setCheckable(true);
    tools_->addButton(button, static_cast<int>(tool));
}

void ToolRow::toggleCount() {
    const Game& game = document_.session().shownRules().game();
    if (popover_.isVisible())
        popover_.hide();
    else
        popover_.offer({.counter = game.counter(CounterId::Score).name, .amount = 1}, game, *count_);
}

void ToolRow::win() {
    const auto sendWin = [this](Winner winner) { document_.send(Gesture(gesture::Win{winner})); };
    const Rulebook& rules = document_.session().shownRules();
    const std::vector<KindId> players = steeredKinds(rules);
    // With one player, and no pair of counters beside the score, there is nobody else who could have won.
    if (players.size() < 2 && rules.game().counters.size() < 3) {
        sendWin({});
        return;
    }

    const Game& game = rules.game();
    auto* choices = new Choices(tr("Who wins?"), this);
    for (const KindId kind : players)
        choices->add(say(tr("The {0}"), {mention(game, kind)}), game, this, [sendWin, kind] {
            sendWin({Winner::By::Kind, kind});
        });
    choices->add(say(tr("Whoever has the highest score")), game, this,
                 [sendWin] { sendWin({Winner::By::HighestCounter}); });
    choices->add(say(tr("Just say \"You win!\"")), game, this, [sendWin] { sendWin({}); });
    choices->openBeside(win_->geometry());
}

} // namespace understudy
