#include "app/window/hint/hint_card.h"

#include "app/window/look/controls.h"
#include "app/window/look/icon_label.h"
#include "app/window/safety/notice_bar.h"

#include <QEvent>

namespace understudy {

HintCard::HintCard(QWidget& stage)
    : QFrame(&stage), restart_(makeButton(tr("Start again"), "restart", "primary")) {
    setLook(this, "lit");
    setCursor(Qt::ArrowCursor);
    setAttribute(Qt::WA_NoMousePropagation);
    progress_->setTextVisible(false);
    progress_->setAccessibleName(tr("Time to think"));
    QPushButton* close = makeButton({}, "close", "quiet");
    close->setAccessibleName(tr("Put the hint away"));
    close->setToolTip(close->accessibleName());
    QVBoxLayout* words = makeColumn(nullptr, {.gap = 2});
    for (QWidget* part : QWidgetList{headline_, detail_, progress_})
        words->addWidget(part);
    QHBoxLayout* row = makeRow(this, {.margin = 8, .gap = 8});
    row->addWidget(new IconLabel(lineIcon("hint"), 28));
    row->addLayout(words, 1);
    row->addWidget(restart_);
    row->addWidget(close);
    connect(restart_, &QPushButton::clicked, this, &HintCard::restartWanted);
    connect(close, &QPushButton::clicked, this, &HintCard::dismissed);
    stage.installEventFilter(this);
    hide();
}

void HintCard::present(const Words& words, Qt::Edge edge) {
    edge_ = edge;
    headline_->setSentence(words.headline.toStdString(), {});
    detail_->setSentence(words.detail.toStdString(), {});
    detail_->setVisible(!words.detail.isEmpty());
    progress_->setValue(0);
    progress_->setVisible(words.isThinking);
    restart_->setVisible(words.offersRestart);
    setAccessibleName(words.headline + ' ' + words.detail);
    show();
    raise();
    takePlace();
    alertScreenReader(*this);
}

bool HintCard::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Resize && !isHidden())
        takePlace();
    return QFrame::eventFilter(watched, event);
}

void HintCard::takePlace() {
    constexpr int gap = 8;
    ensurePolished();
    layout()->activate();
    const QRect room = parentWidget()->rect().adjusted(gap, gap, -gap, -gap);
    const int width = std::min(restart_->isHidden() ? 440 : 560, room.width());
    QRect place(0, 0, width, heightForWidth(width));
    place.moveCenter(room.center());
    place.moveTop(edge_ == Qt::TopEdge ? room.top() : room.bottom() - place.height());
    setGeometry(place);
}

} // namespace understudy
