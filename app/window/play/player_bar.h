#pragma once

#include <QAction>
#include <QLabel>

namespace understudy {

/// The strip over a game that is played alone: where the player is, and a button for each action. It is dark
/// in both themes, as the stage is.
class PlayerBar : public QWidget {
    Q_OBJECT

public:
    PlayerBar();

    void setPlace(const QString& place) { place_->setText(place); }
    /// The action gets a button here, and its keys work in all of the window.
    QAction* addButton(const QString& text, const QString& icon, const QKeySequence& keys);

private:
    QLabel* place_;
};

} // namespace understudy
