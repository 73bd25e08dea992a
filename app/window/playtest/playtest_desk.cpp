#include "app/window/playtest/playtest_desk.h"

#include "app/window/levels/level_list.h"
#include "app/window/look/controls.h"
#include "app/window/look/icons.h"
#include "app/window/look/theme.h"
#include "app/window/playtest/sighting_question.h"
#include "app/window/playtest/verdict_words.h"
#include "app/window/stage/stage_navigator.h"
#include "core/model/lists.h"

namespace understudy {

PlaytestDesk::PlaytestDesk(Surroundings studio, FrameClock& clock, MenuItems& menus)
    : studio_(studio), run_(studio.document), playtest_(new QAction(tr("&Playtest"), this)),
      hint_(new QAction(lineIcon("hint"), tr("&Hint"), this)),
      seeing_(new QAction(tr("What a &bot sees"), this)),
      panel_(new PlaytestPanel(studio.document, run_, *seeing_)),
      show_(new BotShow(studio.stage.scene(), clock)), hints_(new HintGiver(studio.stage)) {
    addActions(menus);
    joinPanel();
    joinShow();
    joinHints();
    connect(&studio.document, &Document::questionChanged, this, &PlaytestDesk::followState);
    connect(&studio.playback, &Playback::stateChanged, this, &PlaytestDesk::followState);
    connect(&studio.mode, &StudioMode::changed, this, &PlaytestDesk::followState);
    connect(&run_, &PlaytestRun::changed, this, &PlaytestDesk::warnOfBrokenLevels);
    warnOfBrokenLevels();
}

void PlaytestDesk::addActions(MenuItems& menus) {
    playtest_->setShortcut(Qt::Key_F6);
    hint_->setShortcut(Qt::Key_F7);
    hint_->setToolTip(tr("Stuck? A bot shows you what to do next (F7)"));
    seeing_->setCheckable(true);
    QHBoxLayout* row = makeRow(this);
    for (QAction* action : {playtest_, hint_}) {
        action->setIconVisibleInMenu(false);
        row->addWidget(makeActionButton(action), action == playtest_ ? 1 : 0);
    }
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    menus.game << playtest_;
    menus.play << hint_;
    menus.view << seeing_;
    connect(playtest_, &QAction::triggered, this, &PlaytestDesk::openPanel);
    connect(hint_, &QAction::triggered, this, &PlaytestDesk::giveHint);
    connect(seeing_, &QAction::toggled, this, [this](bool seeing) {
        sights_->setVisible(seeing);
        look();
    });
}

void PlaytestDesk::joinPanel() {
    const auto repaint = [this] { studio_.stage.update(); };
    connect(&run_, &PlaytestRun::changed, this, repaint);
    connect(&panel_->card(), &VerdictCard::layersChanged, this, repaint);
    connect(&studio_.stage, &Stage::painted, this, &PlaytestDesk::paint);
    connect(panel_, &PlaytestPanel::closeWanted, this, &PlaytestDesk::closePanel);
    connect(&panel_->card(), &VerdictCard::watchWanted, this, &PlaytestDesk::watchReport);
    connect(&panel_->watchForm(), &WatchForm::watchWanted, this, &PlaytestDesk::watchBot);
    connect(&panel_->idleRules(), &IdleRuleList::chosen, this, [this](RuleId rule) {
        closePanel();
        Q_EMIT cardWanted(rule);
    });
    connect(&panel_->sightings(), &SightingList::chosen, this,
            [this](std::size_t level, const bots::Sighting& sighting) {
                studio_.playback.pause();
                askAboutSighting(studio_.document, level, sighting);
            });
}

void PlaytestDesk::joinShow() {
    new StageNavigator(show_->stage());
    connect(show_, &BotShow::toggled, this, [this](bool on) {
        studio_.stage.setVisible(!on);
        show_->stage().setVisible(on);
        if (!on && !studio_.mode.isDrawing())
            studio_.stage.setFocus();
        look();
    });
    connect(&studio_.document, &Document::applied, show_, &BotShow::stop);
    for (const Stage* stage : {&studio_.stage, &show_->stage()})
        connect(stage, &Stage::viewChanged, this, &PlaytestDesk::look);
}

void PlaytestDesk::joinHints() {
    connect(hints_, &HintGiver::toggled, this, &PlaytestDesk::followState);
    connect(hints_, &HintGiver::restartWanted, this, [this] { studio_.document.start(); });
    connect(&studio_.document, &Document::questionOpened, hints_, &HintGiver::dismiss);
}

void PlaytestDesk::openPanel() {
    studio_.mode.setDrawing(false);
    studio_.playback.lookAway();
    hints_->dismiss();
    // Whoever comes back from the rules wants the report that they left, if it still holds.
    const bool reportHolds = run_.state() == PlaytestRun::State::Finished && !run_.isOutdated();
    if (!run_.isRunning() && (panel_->isVisible() || !reportHolds))
        run_.start();
    isPanelOpen_ = true;
    followState();
    if (!buttonOf(*playtest_)->underMouse())
        panel_->focusOnButton();
}

void PlaytestDesk::closePanel() {
    if (!std::exchange(isPanelOpen_, false))
        return;
    if (panel_->isAncestorOf(window()->focusWidget()))
        studio_.stage.setFocus();
    show_->stop();
    followState();
}

void PlaytestDesk::giveHint() {
    show_->stop();
    studio_.playback.lookAway();
    studio_.stage.setFocus();
    hints_->give();
}

void PlaytestDesk::watchReport() {
    studio_.playback.lookAway();
    if (const LevelResult* result = run_.shown(); result != nullptr && result->isCurrent)
        show_->replay(studio_.document.session().rules(), result->board, *result->report);
}

void PlaytestDesk::watchBot(bots::Bot bot, const std::vector<KindId>& leftOut) {
    const Session& session = studio_.document.session();
    studio_.playback.lookAway();
    show_->tryOut(session.rules(), *session.game().levels.at(session.level().value_or(0)), bot, leftOut);
}

void PlaytestDesk::followState() {
    const Playback& playback = studio_.playback;
    const bool isDrawing = studio_.mode.isDrawing();
    const bool isAsking = studio_.document.hasQuestion();
    if (playback.isMoving() || isDrawing)
        show_->stop();
    if (isDrawing)
        hints_->dismiss();
    playtest_->setEnabled(!playback.isLed() && !isAsking);
    hint_->setEnabled(!playback.isLed() && !isDrawing &&
                      (playback.isMoving() || playback.state() == Playback::State::Paused));
    // An answer needs the room.
    setHidden(isAsking);
    if (const bool shown = isPanelOpen_ && !isAsking; shown == panel_->isHidden()) {
        panel_->setVisible(shown);
        Q_EMIT panelShown(shown);
    }
    Q_EMIT stageMarked(hints_->isShowing() || (isPanelOpen_ && playback.state() == Playback::State::Paused));
}

void PlaytestDesk::warnOfBrokenLevels() {
    for (std::size_t level = 0; level < run_.levels().size(); ++level)
        studio_.levels.setWarning(level, VerdictWords::warningOf(run_.levels()[level]));
    const bool anyBroken = anyOf(run_.levels(), [](const LevelResult& result) { return result.isBroken; });
    const QString tip = anyBroken ? tr("A level that the bots used to win is not won any more (F6)")
                                  : tr("Bots play every level, and tell you what they find (F6)");
    if (tip == playtest_->toolTip())
        return;
    playtest_->setToolTip(tip);
    playtest_->setIcon(anyBroken ? lineIcon("take-care", warningInk) : lineIcon("playtest"));
}

/// A question's world is a sketch, in the middle of a tick, and no bot ever sees one.
void PlaytestDesk::look() {
    const Stage& stage = show_->state() == BotShow::State::Off ? studio_.stage : show_->stage();
    if (seeing_->isChecked() && !studio_.document.hasQuestion())
        sights_->look(stage.scene().world, stage.scene().rules);
}

void PlaytestDesk::paint(Canvas& canvas) const {
    const LevelResult* result = run_.shown();
    if (panel_->isHidden() || result == nullptr || studio_.playback.isMoving() || hints_->isShowing())
        return;
    if (const bots::Findings* findings = result->marks())
        paintFindings(canvas, *findings, panel_->card().layers());
}

} // namespace understudy
