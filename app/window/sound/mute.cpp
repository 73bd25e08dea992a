#include "app/window/sound/mute.h"

#include "app/window/look/icons.h"
#include "app/window/sound/speaker.h"

#include <QEvent>

namespace understudy {
namespace {

constexpr auto muteButtonLook = R"(
QPushButton, QPushButton:checked { background: #262a4d; border-radius: 8px; padding: 0; }
QPushButton:hover { background: #40466f; }
QPushButton:checked { border-color: transparent; }
QPushButton:focus { border-color: #ffc93c; }
)";

} // namespace

void makeMuteToggle(QAction& action) {
    action.setCheckable(true);
    action.setIconVisibleInMenu(false);
    action.setShortcut(Qt::CTRL | Qt::Key_M);
    const auto follow = [&action] {
        const bool muted = Speaker::isMuted();
        const QString tip =
            muted ? MuteButton::tr("Turn the sound on (%1)") : MuteButton::tr("Turn the sound off (%1)");
        action.setChecked(muted);
        action.setIcon(lineIcon(muted ? "muted" : "sound", QPalette::Highlight));
        action.setToolTip(tip.arg(action.shortcut().toString(QKeySequence::NativeText)));
    };
    follow();
    QObject::connect(&Speaker::instance(), &Speaker::mutedChanged, &action, follow);
    QObject::connect(&action, &QAction::triggered, &Speaker::instance(), &Speaker::setMuted);
}

MuteButton::MuteButton(QWidget& stage) : QPushButton(&stage) {
    makeMuteToggle(*action_);
    setStyleSheet(muteButtonLook);
    setAccessibleName(action_->iconText());
    setCheckable(true);
    setAutoDefault(true);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setIconSize({20, 20});
    setFixedSize(32, 32);
    const auto follow = [this] {
        setIcon(action_->icon());
        setToolTip(action_->toolTip());
        setChecked(action_->isChecked());
    };
    follow();
    connect(action_, &QAction::changed, this, follow);
    connect(this, &QPushButton::clicked, action_, &QAction::trigger);
    stage.installEventFilter(this);
}

bool MuteButton::eventFilter(QObject* watched, QEvent* event) {
    // It leaves room for the stage's scroll bars.
    constexpr QPoint inset(16, 16);
    if (event->type() == QEvent::Resize)
        move(parentWidget()->rect().bottomRight() - rect().bottomRight() - inset);
    return QPushButton::eventFilter(watched, event);
}

} // namespace understudy
