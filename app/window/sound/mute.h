#pragma once

#include <QAction>
#include <QPushButton>

namespace understudy {

/// Makes the action a toggle, with its icon, keys and tip, that follows and changes `Speaker::isMuted`.
void makeMuteToggle(QAction& action);

/// Stays in the bottom right corner of a stage.
class MuteButton : public QPushButton {
    Q_OBJECT

public:
    explicit MuteButton(QWidget& stage);

    QAction* action() const { return action_; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QAction* action_ = new QAction(tr("&Mute"), this);
};

} // namespace understudy
