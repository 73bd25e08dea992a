#include "app/window/studio/studio.h"

#include "app/window/effects/studio_effects.h"
#include "app/window/generate/more_levels.h"
#include "app/window/generate/way_overlay.h"
#include "app/window/kinds/kind_panel.h"
#include "app/window/look/controls.h"
#include "app/window/playtest/playtest_desk.h"
#include "app/window/settings/whole_game.h"
#include "app/window/share/share_desk.h"
#include "app/window/studio/coach.h"
#include "app/window/studio/question_focus.h"
#include "app/window/studio/studio_keys.h"
#include "app/window/transfer/level_transfer.h"

#include <QStackedWidget>

namespace understudy {
namespace {

constexpr int shelfWidth = 164;
constexpr int cardsWidth = 292;
constexpr int barHeight = 104;
constexpr int footHeight = 46;

} // namespace

Studio::Studio(Game game, QString path, FrameClock& clock)
    : document_(std::move(game), std::move(path)), playback_(document_, clock), controls_(makeControls()),
      toolbox_({document_, draft_, *controls_.stage}),
      director_({document_, draft_, *controls_.stage}, playback_, mode_, toolbox_, selection_),
      transport_(new Transport(document_, playback_, mode_, *controls_.causes, controls_.timeline)) {
    auto* wholeGame = new WholeGame(document_, playback_, clock, menuItems_);
    playtest_ = new PlaytestDesk({document_, playback_, mode_, *controls_.stage, *controls_.levels}, clock,
                                 menuItems_);
    QHBoxLayout* middle = makeRow(nullptr, {.gap = 8});
    middle->addLayout(makeLeftColumn());
    middle->addWidget(makeByMode(makeTeachingCentre(), controls_.editor), 1);
    QVBoxLayout* right = makeColumn();
    right->addWidget(wholeGame);
    right->addWidget(playtest_);
    QHBoxLayout* lastSteps = makeRow();
    lastSteps->addWidget(new MoreLevels(document_, playback_, clock, menuItems_), 1);
    lastSteps->addWidget(new ShareDesk(document_, playback_, menuItems_));
    right->addLayout(lastSteps);
    right->addWidget(makeRightColumn(), 1);
    middle->addLayout(right);
    transport_->setFixedHeight(footHeight);
    QVBoxLayout* column = makeColumn(this);
    column->setContentsMargins(8, 2, 8, 6);
    column->addLayout(middle, 1);
    column->addWidget(transport_);

    connect(controls_.shelf, &Shelf::pointedAt, &director_, &StageDirector::outline);
    connect(controls_.cards, &CardList::pointedAt, &director_, &StageDirector::outline);
    connect(controls_.timeline, &TimelineBar::ruleNamed, controls_.cards, &CardList::pointOut);
    connect(&toolbox_, &Toolbox::hintChanged, controls_.question, &QuestionBar::setHint);
    connect(&mode_, &StudioMode::changed, this, &Studio::followMode);
    joinPlaytest();
    new StudioKeys(*this, toolbox_);
    addEffects(*controls_.stage, document_, playback_, clock, menuItems_);
    new WayOverlay(document_, *controls_.stage, controls_.editor->view(), menuItems_);
    new LevelTransfer(document_, menuItems_, *this);
    auto* navigator = new StageNavigator(*controls_.stage);
    new QuestionFocus(document_, *navigator);
    menuItems_.view += navigator->actions();

    menuItems_.edit = transport_->editActions() + menuItems_.edit;
    menuItems_.play = transport_->playActions() + menuItems_.play;
    menuItems_.teach = transport_->teachActions() + menuItems_.teach;
}

Studio::~Studio() {
    // The widgets refer to the document, which as a member would otherwise go before them.
    hide();
    while (auto* child = findChild<QWidget*>(QString(), Qt::FindDirectChildrenOnly))
        delete child;
}

void Studio::addFoot(QWidget* widget) {
    widget->setFixedHeight(footHeight);
    layout()->addWidget(widget);
}

Studio::Controls Studio::makeControls() {
    const Session& session = document_.session();
    auto* counting = new CountPopover(this);
    auto* tools = new ToolRow(document_, draft_, *counting);
    return {
        .gallery = makeToolButton(tr("Games"), "home", tr("Back to all the games")),
        .save = makeToolButton(tr("Save"), "save", tr("Keep this game in a file")),
        .stage = new Stage({session.world(), session.rules()}),
        .counting = counting,
        .tools = tools,
        .question = new QuestionBar(document_, tools),
        .answer = new AnswerCard(document_, draft_),
        .shelf = new Shelf(document_, draft_, selection_),
        .levels = new LevelList(document_, playback_, mode_, menuItems_),
        .missing = new MissingStrip(document_),
        .cards = new CardList(document_, playback_, selection_),
        .untaught = new UntaughtList(document_),
        .causes = new CausePicker(document_, this),
        .timeline = new TimelineBar(document_, playback_, *this),
        .editor = new BoardEditor(document_, mode_, selection_, menuItems_),
    };
}

QLayout* Studio::makeLeftColumn() const {
    connect(controls_.gallery, &QToolButton::clicked, this, &Studio::galleryWanted);
    connect(controls_.save, &QToolButton::clicked, this, &Studio::saveWanted);
    QHBoxLayout* files = makeRow();
    files->addWidget(controls_.gallery, 1);
    files->addWidget(controls_.save, 1);
    QHBoxLayout* history = makeRow();
    for (QAction* action : transport_->editActions())
        history->addWidget(makeActionToolButton(action), 1);

    controls_.shelf->setFixedWidth(shelfWidth);
    controls_.levels->setFixedWidth(shelfWidth);
    QVBoxLayout* column = makeColumn();
    column->addLayout(files);
    column->addLayout(history);
    column->addWidget(controls_.shelf, 3);
    column->addWidget(controls_.levels, 2);
    return column;
}

QWidget* Studio::makeByMode(QWidget* teaching, QWidget* drawing) {
    auto* pages = new QStackedWidget;
    pages->addWidget(teaching);
    pages->addWidget(drawing);
    connect(&mode_, &StudioMode::changed, pages,
            [this, pages] { pages->setCurrentIndex(mode_.isDrawing() ? 1 : 0); });
    return pages;
}

QWidget* Studio::makeTeachingCentre() {
    // The coach and the question share one place of one height, so that the stage never moves.
    auto* bar = new QStackedWidget;
    bar->setFixedHeight(barHeight);
    bar->addWidget(new Coach(document_, playback_, mode_));
    bar->addWidget(controls_.question);
    BotShow* show = playtest_->botShow();
    bar->addWidget(show);
    const auto turnPage = [this, bar, show] {
        if (show->state() == BotShow::State::Off)
            bar->setCurrentIndex(document_.question() ? 1 : 0);
        else
            bar->setCurrentWidget(show);
    };
    connect(&document_, &Document::questionChanged, bar, turnPage);
    connect(show, &BotShow::toggled, bar, turnPage);

    QHBoxLayout* stages = makeRow();
    stages->addWidget(controls_.stage, 1);
    stages->addWidget(&show->stage(), 1);
    stages->addWidget(playtest_->sightView());

    auto* centre = new QWidget;
    QVBoxLayout* column = makeColumn(centre);
    column->addWidget(bar);
    column->addLayout(stages, 1);
    column->addWidget(controls_.missing);
    return centre;
}

QWidget* Studio::makeRightColumn() {
    QWidget* side = makeByMode(makeTeachingSide(), makeDrawingSide());
    side->setFixedWidth(cardsWidth);
    // However tall the answer grows, it must not stretch the window.
    side->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    return side;
}

QWidget* Studio::makeDrawingSide() {
    auto* panel = new KindPanel(document_, selection_);
    controls_.shelf->takeDropsOn(*this);
    connect(controls_.shelf, &Shelf::editWanted, panel, [this, panel] {
        mode_.setDrawing(true);
        if (mode_.isDrawing())
            panel->beginRenaming();
    });
    return panel;
}

QWidget* Studio::makeTeachingSide() const {
    auto* rules = new QWidget;
    QVBoxLayout* cards = makeColumn(rules);
    cards->addWidget(controls_.cards, 1);
    cards->addWidget(controls_.untaught);
    connect(playtest_, &PlaytestDesk::panelShown, rules, &QWidget::setHidden);

    auto* side = new QWidget;
    QVBoxLayout* column = makeColumn(side);
    column->addWidget(controls_.answer);
    column->addWidget(rules, 1);
    column->addWidget(playtest_->panel(), 1);
    return side;
}

void Studio::joinPlaytest() {
    connect(playtest_, &PlaytestDesk::cardWanted, controls_.cards, &CardList::pointOut);
    connect(playtest_, &PlaytestDesk::stageMarked, &director_, &StageDirector::keepStageClear);
    // Whoever asks for a rule must get to see its card.
    connect(controls_.timeline, &TimelineBar::ruleNamed, playtest_, &PlaytestDesk::closePanel);
    connect(&selection_, &Selection::changed, playtest_, [this] {
        if (selection_.kind() && !mode_.isDrawing() && !document_.hasQuestion())
            playtest_->closePanel();
    });
}

void Studio::followMode() {
    controls_.shelf->setDrawing(mode_.isDrawing());
    if (mode_.isDrawing())
        controls_.causes->hide();
    setFocus();
}

// With a focus proxy, Qt 6.4 would count the studio as a stop for Tab, and never come to the left column.
void Studio::focusInEvent(QFocusEvent* /*event*/) {
    if (mode_.isDrawing())
        controls_.editor->setFocus();
    else
        controls_.stage->setFocus();
}

} // namespace understudy
