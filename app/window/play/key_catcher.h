#pragma once

#include "core/model/key.h"

#include <QKeyEvent>
#include <QWidget>

namespace understudy {

/// The game's key for a key event. W, A, S and D go by their places on the keyboard, whatever its layout.
std::optional<Key> gameKeyOf(const QKeyEvent& event);

/// Gives a widget first call on the keys while it has the focus. Those that it ignores still reach the game.
void letKeepKeys(QWidget& widget);

/// Takes the game's keys from a whole window before any button in it can. Repeats are dropped.
class KeyCatcher : public QObject {
    Q_OBJECT

public:
    /// It listens only while `surface` is visible.
    explicit KeyCatcher(QWidget& surface);

    /// While it does not listen, keys go to the widgets as usual.
    void setListening(bool listening) { listening_ = listening; }

Q_SIGNALS:
    void changed(understudy::KeyChange change);
    /// A menu or another window has the keyboard now, so no release will be seen.
    void lost();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool isOurs(QObject* watched) const;
    bool take(const QKeyEvent& event);

    QWidget& surface_;
    bool listening_ = true;
};

} // namespace understudy
