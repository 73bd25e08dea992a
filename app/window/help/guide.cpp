#include "app/window/help/guide.h"

#include "app/window/help/guide_steps.h"
#include "app/window/look/controls.h"

#include <QAccessible>

namespace understudy {

Guide::Guide(Studio& studio)
    : studio_(studio), progress_(makeLabel({}, "strong")), skip_(makeButton({}, "close", "pill")),
      ring_(new QFrame(&studio)) {
    setLook(this, "fresh");
    setLook(ring_, "ring");
    setAccessibleName(tr("Guide"));
    ring_->setAttribute(Qt::WA_TransparentForMouseEvents);
    ring_->hide();
    words_->setMostLines(1);
    QHBoxLayout* row = makeRow(this, {.gap = 14});
    row->setContentsMargins(12, 0, 6, 0);
    row->addWidget(progress_);
    row->addWidget(words_, 1);
    row->addWidget(skip_);
    studio.addFoot(this);

    soon_.setSingleShot(true);
    const auto refreshSoon = [this] { soon_.start(); };
    connect(&soon_, &QTimer::timeout, this, &Guide::refresh);
    connect(skip_, &QPushButton::clicked, this, &Guide::end);
    connect(&studio.document(), &Document::gameChanged, this, refreshSoon);
    connect(&studio.document(), &Document::questionChanged, this, refreshSoon);
    connect(&studio.document(), &Document::kept, this, refreshSoon);
    connect(&studio.playback(), &Playback::stateChanged, this, refreshSoon);
    connect(&studio.mode(), &StudioMode::changed, this, refreshSoon);
    connect(&studio.selection(), &Selection::changed, this, refreshSoon);
    connect(&studio.draft(), &Draft::toolChanged, this, refreshSoon);
    connect(studio.controls().counting, &CountPopover::closed, this, refreshSoon);
    refreshSoon();
}

void Guide::resizeEvent(QResizeEvent* /*event*/) { soon_.start(); }

void Guide::refresh() {
    if (!canBeGuided(studio_.document().game())) {
        end();
        return;
    }
    settleLayouts();
    const GuideStep step = nextGuideStep(studio_);
    const QString before = words_->accessibleName();
    progress_->setText(tr("Step %1 of %2").arg(step.number).arg(GuideStep::count));
    words_->setSentence(step.words, studio_.document().game());
    skip_->setText(step.number == GuideStep::count ? tr("Close the guide") : tr("Skip the guide"));
    skip_->setAccessibleName(skip_->text());
    if (words_->accessibleName() != before) {
        QAccessibleEvent alert(words_, QAccessible::Alert);
        QAccessible::updateAccessibility(&alert);
    }

    ring_->setVisible(step.target != nullptr);
    if (step.target) {
        const QRect part = step.part.isEmpty() ? step.target->rect() : step.part;
        ring_->setGeometry(part.translated(step.target->mapTo(&studio_, QPoint())).adjusted(-5, -5, 5, 5));
        ring_->raise();
    }
}

void Guide::end() {
    disconnect(&soon_, nullptr, this, nullptr);
    hide();
    ring_->hide();
    ring_->deleteLater();
    deleteLater();
    studio_.setFocus();
}

} // namespace understudy
