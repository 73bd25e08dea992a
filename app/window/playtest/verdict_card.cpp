#include "app/window/playtest/verdict_card.h"

#include "app/window/look/controls.h"
#include "app/window/look/theme.h"
#include "app/window/look/words.h"
#include "app/window/playtest/verdict_words.h"

namespace understudy {
namespace {

QIcon layerSwatch(QColor colour) {
    QPixmap swatch(48, 48);
    swatch.fill(Qt::transparent);
    QPainter painter(&swatch);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(hue::floor, 4));
    painter.setBrush(colour);
    painter.drawEllipse(swatch.rect().adjusted(6, 6, -6, -6));
    painter.end();
    return swatch;
}

} // namespace

VerdictCard::VerdictCard(const Document& document, const PlaytestRun& run)
    : document_(document), run_(run), watchWin_(makeButton(tr("Watch it win"), "watch", "primary")),
      watchTry_(makeButton(tr("Watch its best try"), "watch")) {
    setLook(this, "panel");
    QVBoxLayout* column = makeColumn(this, {.margin = 9, .gap = 4});
    for (SentenceLabel* label : {verdict_, reason_, difficulty_})
        column->addWidget(label);
    for (QPushButton* button : {watchWin_, watchTry_}) {
        column->addWidget(button);
        connect(button, &QPushButton::clicked, this, &VerdictCard::watchWanted);
    }
    visits_ = addLayer(tr("Where the bots went"), hue::spotlight);
    deaths_ = addLayer(tr("Where they lost"), hue::danger);
    outOfReach_ = addLayer({}, hue::covered);
}

QCheckBox* VerdictCard::addLayer(const QString& text, QColor colour) {
    auto* box = new QCheckBox(text);
    box->setIcon(layerSwatch(colour));
    box->setChecked(true);
    box->setFocusPolicy(Qt::TabFocus);
    layout()->addWidget(box);
    connect(box, &QCheckBox::toggled, this, &VerdictCard::layersChanged);
    return box;
}

FindingLayers VerdictCard::layers() const {
    return {visits_->isChecked(), deaths_->isChecked(), outOfReach_->isChecked()};
}

void VerdictCard::refresh() {
    const LevelResult* result = run_.shown();
    setVisible(result != nullptr);
    if (!result)
        return;
    const Game& game = document_.game();
    const std::size_t level = document_.session().level().value_or(0);
    const bool hasVerdict = result->isCurrent && (result->findings || !run_.isRunning());
    const bool isWon = hasVerdict && result->isWon();
    const QString difficulty = isWon ? VerdictWords::difficultyOf(*result) : QString();
    verdict_->setSentence(
        tr("Level %L1: %2").arg(level + 1).arg(VerdictWords::of(run_, level).words).toStdString(), game);
    verdict_->setInk(hasVerdict && result->isBroken ? warningInk : QPalette::WindowText);
    reason_->setSentence(hasVerdict ? result->report->reason : Sentence(), game);
    reason_->setVisible(hasVerdict);
    difficulty_->setSentence(tr("Difficulty: %1").arg(difficulty).toStdString(), game);
    difficulty_->setVisible(!difficulty.isEmpty());
    watchWin_->setVisible(isWon);
    watchTry_->setVisible(hasVerdict && !isWon && !result->report->plan.empty());
    showLayers(result->marks());
}

void VerdictCard::showLayers(const bots::Findings* findings) {
    static const bots::Findings none;
    const bots::Findings& found = findings ? *findings : none;
    visits_->setVisible(!found.visits.empty());
    deaths_->setVisible(!found.deaths.empty());
    outOfReach_->setVisible(!found.outOfReach.empty());
    outOfReach_->setText(tr("Out of reach (%L1)").arg(found.outOfReach.size()));
}

} // namespace understudy
