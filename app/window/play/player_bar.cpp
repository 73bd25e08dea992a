#include "app/window/play/player_bar.h"

#include "app/window/look/controls.h"
#include "app/window/look/icons.h"

namespace understudy {
namespace {

constexpr auto playerBarLook = R"(
QLabel { color: #b9bbd9; font-weight: bold; }
QPushButton { color: #f6f4ff; background: #262a4d; font-size: 13px; padding: 4px 8px; }
QPushButton:disabled { color: #8286ac; }
QPushButton:focus { border-color: #ffc93c; }
)";

} // namespace

PlayerBar::PlayerBar() : place_(makeLabel({})) {
    setStyleSheet(playerBarLook);
    // A long title must not stretch the window.
    place_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QHBoxLayout* row = makeRow(this);
    row->setContentsMargins(12, 6, 8, 6);
    row->addWidget(place_, 1);
}

QAction* PlayerBar::addButton(const QString& text, const QString& icon, const QKeySequence& keys) {
    auto* action = new QAction(lineIcon(icon, QPalette::Highlight), text, this);
    action->setShortcut(keys);
    action->setAutoRepeat(false);
    action->setToolTip(keys.toString(QKeySequence::NativeText));
    addAction(action);
    QPushButton* button = makeActionButton(action);
    button->setIconSize({22, 18});
    layout()->addWidget(button);
    return action;
}

} // namespace understudy
