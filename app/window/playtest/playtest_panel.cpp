#include "app/window/playtest/playtest_panel.h"

#include "app/window/look/controls.h"
#include "app/window/look/icons.h"
#include "app/window/look/words.h"
#include "app/window/playtest/verdict_words.h"
#include "app/window/safety/notice_bar.h"

#include <QAction>
#include <QScrollBar>

namespace understudy {
namespace {

constexpr int playtestProgressSteps = 1000;

QCheckBox* makeCheckBoxFor(QAction& action) {
    auto* box = new QCheckBox(action.iconText());
    box->setFocusPolicy(Qt::TabFocus);
    QObject::connect(box, &QCheckBox::toggled, &action, &QAction::setChecked);
    QObject::connect(&action, &QAction::toggled, box, &QCheckBox::setChecked);
    return box;
}

} // namespace

PlaytestPanel::PlaytestPanel(Document& document, PlaytestRun& run, QAction& seeing)
    : document_(document), run_(run), button_(makeButton({}, {}, "pill")), lacks_(makeLabel({}, "strong")),
      verdicts_(new VerdictList(document, run)), card_(new VerdictCard(document, run)),
      sightings_(new SightingList(run)), idleRules_(new IdleRuleList(document, run)),
      watchForm_(new WatchForm(document)) {
    setAccessibleName(tr("Playtest report"));
    QVBoxLayout* column = makeColumn(this, {.gap = 4});
    column->addLayout(makeHeading());
    column->addWidget(makeStatus());
    column->addWidget(makeReport(seeing), 1);
    connect(&run, &PlaytestRun::changed, this, &PlaytestPanel::refresh);
    connect(&document, &Document::applied, this, &PlaytestPanel::followLevel);
    hide();
}

QLayout* PlaytestPanel::makeHeading() const {
    QPushButton* close = makeButton(tr("Back to the rules"), "close", "quiet");
    connect(close, &QPushButton::clicked, this, &PlaytestPanel::closeWanted);
    QHBoxLayout* row = makeRow();
    row->addWidget(makeLabel(tr("Playtest"), "section"), 1);
    row->addWidget(close);
    return row;
}

QWidget* PlaytestPanel::makeStatus() {
    progress_->setRange(0, playtestProgressSteps);
    progress_->setTextVisible(false);
    progress_->setAccessibleName(tr("Playtest progress"));
    connect(button_, &QPushButton::clicked, this, [this] {
        if (run_.isRunning())
            run_.cancel();
        else
            run_.start();
    });
    QVBoxLayout* words = makeColumn(nullptr, {.gap = 4});
    words->addWidget(status_);
    words->addWidget(progress_);
    QHBoxLayout* row = makeRow(statusBox_, {.margin = 7});
    row->addLayout(words, 1);
    row->addWidget(button_);
    return statusBox_;
}

QWidget* PlaytestPanel::makeReport(QAction& seeing) {
    scroller_ = makeScroller(new QWidget);
    lacks_->setWordWrap(true);
    lacks_->setMargin(4);
    QVBoxLayout* column = makeColumn(scroller_->widget());
    for (QWidget* part : QWidgetList{lacks_, verdicts_, card_, sightings_, idleRules_})
        column->addWidget(part);
    watchForm_->layout()->addWidget(makeCheckBoxFor(seeing));
    addFold(*column, tr("Watch any bot"), watchForm_);
    addFold(*column, tr("For experts"), new ExpertForm);
    column->addStretch();
    return scroller_;
}

void PlaytestPanel::addFold(QVBoxLayout& column, const QString& text, QWidget* folded) {
    QPushButton* fold = makeFold(text, folded);
    column.addWidget(fold, 0, Qt::AlignLeft);
    column.addWidget(folded);
    connect(fold, &QPushButton::clicked, this, [this, fold, folded] {
        settleLayouts();
        if (!folded->isHidden())
            scroller_->verticalScrollBar()->setValue(fold->y());
    });
}

void PlaytestPanel::showEvent(QShowEvent* /*event*/) { refresh(); }

void PlaytestPanel::followLevel() {
    if (level_ != document_.session().level())
        refresh();
}

void PlaytestPanel::refresh() {
    if (!isVisible())
        return;
    level_ = document_.session().level();
    showStatus();
    showLacks();
    verdicts_->refresh();
    card_->refresh();
    sightings_->refresh();
    idleRules_->refresh();
    watchForm_->refresh();
}

void PlaytestPanel::showStatus() {
    const bool running = run_.isRunning();
    status_->setSentence(VerdictWords::statusOf(run_).toStdString(), {});
    setLook(statusBox_, run_.isOutdated() ? "fresh" : "panel");
    progress_->setVisible(running);
    progress_->setValue(running ? qRound(run_.progress() * playtestProgressSteps) : 0);
    button_->setText(running ? tr("Cancel") : tr("Again"));
    button_->setAccessibleName(running ? tr("Cancel") : tr("Playtest again"));
    button_->setIcon(lineIcon(running ? "close" : "restart"));
    if (std::exchange(wasRunning_, running) && !running)
        alertScreenReader(*status_);
}

void PlaytestPanel::showLacks() {
    QStringList lines;
    // The strip under the stage has what the game lacks now.
    if (!run_.isOutdated())
        for (const Sentence& lack : run_.lacks())
            lines << textOf(lack);
    lacks_->setText(lines.join('\n'));
    lacks_->setVisible(!lines.isEmpty());
}

} // namespace understudy
