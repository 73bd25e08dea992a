#include "app/window/lesson/lesson_bar.h"

#include "app/window/look/controls.h"
#include "app/window/look/icons.h"

namespace understudy {

LessonBar::LessonBar() : pause_(makeButton({})), caption_(makeLabel({}, "caption")) {
    QPushButton* leave = makeButton(tr("Let me try"), "teach");
    leave->setToolTip(tr("Take over from here. What was learned so far stays"));
    pause_->setMinimumWidth(120);
    caption_->setWordWrap(true);
    caption_->setAlignment(Qt::AlignCenter);
    caption_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    progress_->setAccessibleName(tr("Lesson"));
    progress_->setTextVisible(false);
    progress_->setFixedWidth(70);

    QHBoxLayout* row = makeRow(this, {.gap = 8});
    row->addWidget(pause_);
    row->addWidget(caption_, 1);
    row->addWidget(progress_);
    row->addWidget(leave);
    connect(pause_, &QPushButton::clicked, this, &LessonBar::pauseToggled);
    connect(leave, &QPushButton::clicked, this, &LessonBar::left);
    setFocusProxy(pause_);
    setPaused(false);
}

void LessonBar::setProgress(int done, int total) {
    progress_->setMaximum(total);
    progress_->setValue(done);
}

void LessonBar::setPaused(bool paused) {
    pause_->setText(paused ? tr("Go on") : tr("Pause"));
    pause_->setAccessibleName(pause_->text());
    pause_->setIcon(lineIcon(paused ? "play" : "pause"));
}

} // namespace understudy
