#pragma once

#include "app/window/studio/studio_mode.h"

#include <QAction>

namespace understudy {

/// Adds a level, and copies, renames, moves or deletes the one that is up.
class LevelActions : public QObject {
    Q_OBJECT

public:
    /// The panel owns it, and the shortcuts work while the focus is in that.
    LevelActions(QWidget& panel, Document& document, StudioMode& mode);

    QAction* add() const { return add_; }
    QList<QAction*> all() const { return {add_, duplicate_, rename_, earlier_, later_, delete_}; }

private:
    QAction* make(const QString& text, const QKeySequence& keys, const std::function<void()>& deed);
    std::size_t level() const { return document_.session().level().value_or(0); }
    void askForTitle();
    void refresh();

    QWidget& panel_;
    Document& document_;
    QAction* add_;
    QAction* duplicate_;
    QAction* rename_;
    QAction* earlier_;
    QAction* later_;
    QAction* delete_;
};

} // namespace understudy
