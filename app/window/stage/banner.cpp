#include "app/window/stage/banner.h"

#include "app/window/look/controls.h"
#include "app/window/look/icons.h"

#include <QEvent>

namespace understudy {

Banner::Banner(QWidget* stage) : QFrame(stage), button_(makeButton({}, {}, "primary")) {
    setLook(this, "lit");
    QVBoxLayout* column = makeColumn(this, {.margin = 14, .gap = 8});
    column->addWidget(headline_);
    column->addWidget(button_);
    addNote(tr("or press Space"));
    connect(button_, &QPushButton::clicked, this, &Banner::accepted);
    stage->installEventFilter(this);
    hide();
}

void Banner::addNote(const QString& note) {
    QLabel* label = makeLabel(note, "hint");
    label->setAlignment(Qt::AlignCenter);
    layout()->addWidget(label);
}

void Banner::announce(const Sentence& headline, const Game& game, Next next) {
    const QStringList captions{tr("Play"), tr("Play again"), tr("Next level")};
    const QString& caption = captions.at(static_cast<int>(next));
    headline_->setSentence(headline, game);
    button_->setText(caption);
    button_->setAccessibleName(caption);
    button_->setIcon(lineIcon(next == Next::PlayAgain ? "restart" : "play", QPalette::HighlightedText));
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
    const int width = std::clamp(sizeHint().width() + 16, 200, 460);
    QRect place(0, 0, width, heightForWidth(width));
    place.moveCenter(parentWidget()->rect().center());
    // Before play the player wants to see what is about to move, which is seldom at the very top.
    if (isOpening_)
        place.moveTop(12);
    setGeometry(place);
}

} // namespace understudy
