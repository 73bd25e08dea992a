#include "app/window/stage/banner.h"

#include "app/window/look/controls.h"
#include "app/window/look/icons.h"
#include "app/window/look/words.h"
#include "app/window/stage/stage.h"

#include <QEvent>

namespace understudy {

Banner::Banner(Stage* stage) : QFrame(stage), stage_(*stage), button_(makeButton({}, {}, "primary")) {
    setLook(this, "lit");
    QVBoxLayout* column = makeColumn(this, {.margin = 14, .gap = 8});
    column->addWidget(headline_);
    column->addWidget(detail_);
    column->addWidget(button_);
    addNote(tr("or press Space"));
    connect(button_, &QPushButton::clicked, this, &Banner::accepted);
    stage->installEventFilter(this);
    setCursor(Qt::ArrowCursor);
    hide();
}

void Banner::addNote(const QString& note) {
    QLabel* label = makeLabel(note, "hint");
    label->setAlignment(Qt::AlignCenter);
    label->setWordWrap(true);
    layout()->addWidget(label);
}

void Banner::announce(const Sentence& headline, const Game& game, Next next, const QString& detail) {
    const QString caption = textOf(captionOf(next));
    headline_->setSentence(headline, game);
    detail_->setSentence(detail.toStdString(), game);
    detail_->setVisible(!detail.isEmpty());
    button_->setText(caption);
    button_->setAccessibleName(caption);
    const bool repeats = next == Next::PlayAgain || next == Next::TryAgain;
    button_->setIcon(lineIcon(repeats ? "restart" : "play", QPalette::HighlightedText));
    isOpening_ = next == Next::Play;
    show();
    takePlace();
}

bool Banner::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Resize)
        takePlace();
    return QFrame::eventFilter(watched, event);
}

void Banner::takePlace() {
    ensurePolished();
    constexpr int narrowest = 200;
    constexpr int gap = 16;
    const Viewport view = stage_.view();
    const int right = qRound(view.seen().right());
    const int roomBeside = stage_.width() - right - (2 * gap);
    const bool goesBeside = roomBeside >= std::max(narrowest, minimumSizeHint().width());
    const int width =
        std::clamp(sizeHint().width() + gap, narrowest, goesBeside ? std::min(roomBeside, 460) : 460);
    QRect place(0, 0, width, heightForWidth(width));
    place.moveCenter(stage_.rect().center());
    // The player wants to see the board, and before play what is about to move, which is seldom at the very
    // top.
    if (goesBeside)
        place.moveLeft(right + gap);
    else if (isOpening_)
        place.moveTop(qRound(view.room().top()) + 8);
    setGeometry(place);
}

} // namespace understudy
