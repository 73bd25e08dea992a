#include "app/window/generate/training_page.h"

#include "app/window/look/controls.h"
#include "app/window/shell/file_dialogs.h"

namespace understudy {

TrainingPage::TrainingPage(LevelForge& forge)
    : forge_(forge), train_(makeButton(tr("Train"), "teach", "primary")),
      afresh_(makeButton(tr("Start afresh"), "restart")), samples_(new QGridLayout) {
    QLabel* words = makeLabel(
        tr("One network learns to draw land like yours, while another learns to tell its drawings from the "
           "real thing. It takes a few minutes, on this computer. You can stop, and go on later."),
        "soft");
    words->setWordWrap(true);
    QVBoxLayout* column = makeColumn(this);
    column->addLayout(makeBar());
    column->addWidget(words);
    column->addLayout(samples_, 1);
    column->addWidget(chart_);
    setFocusProxy(train_);
    connect(&forge, &LevelForge::changed, this, &TrainingPage::refresh);
    connect(&forge, &LevelForge::told, this, &TrainingPage::showBulletin);
}

QLayout* TrainingPage::makeBar() {
    rounds_->setAccessibleName(tr("Rounds of training"));
    rounds_->setRange(100, 1'000'000);
    rounds_->setSingleStep(5000);
    rounds_->setButtonSymbols(QAbstractSpinBox::NoButtons);
    rounds_->setValue(levels::usualRounds);
    rounds_->setSuffix(tr(" rounds"));
    rounds_->setGroupSeparatorShown(true);
    afresh_->setToolTip(tr("Forget what the network has learned, and train a new one"));
    QPushButton* back = makeButton(tr("Back to the levels"), "close");
    QHBoxLayout* bar = makeRow();
    for (QWidget* part : QWidgetList{train_, rounds_, afresh_})
        bar->addWidget(part);
    bar->addStretch();
    bar->addWidget(back);
    connect(train_, &QPushButton::clicked, this, [this] { forge_.train(rounds_->value(), false); });
    connect(afresh_, &QPushButton::clicked, this, &TrainingPage::startAfresh);
    connect(back, &QPushButton::clicked, this, &TrainingPage::finished);
    return bar;
}

void TrainingPage::startAfresh() {
    if (!forge_.hasModel() || FileDialogs(*window()).mayForgetTraining())
        forge_.train(rounds_->value(), true);
}

void TrainingPage::refresh() {
    const bool isIdle = forge_.work() == LevelForge::Work::None;
    train_->setEnabled(isIdle && !forge_.isModelRefused());
    afresh_->setEnabled(isIdle);
    rounds_->setEnabled(isIdle);
}

void TrainingPage::showBulletin(const levels::Bulletin& bulletin) {
    chart_->add(bulletin.rounds, bulletin.losses);
    int index = 0;
    for (const Shared<Board>& sample : bulletin.samples) {
        const int columns = std::clamp(6 * sample->size.height / sample->size.width, 2, 6);
        if (index == samples_->count())
            samples_->addWidget(new LevelView, index / columns, index % columns);
        static_cast<LevelView*>(samples_->itemAt(index++)->widget())->setLevel(sample, bulletin.kinds);
    }
}

} // namespace understudy
