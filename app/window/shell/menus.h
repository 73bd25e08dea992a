#pragma once

#include "app/window/studio/menu_items.h"

#include <QMainWindow>

namespace understudy {

/// The window's menu bar.
class Menus : public QObject {
    Q_OBJECT

public:
    explicit Menus(QMainWindow& window);

    /// Offers what can be done to the open game; with null, there is none.
    void showGame(const MenuItems* items);

Q_SIGNALS:
    void galleryWanted();
    void newWanted();
    void guideWanted();
    void openWanted();
    void recentChosen(const QString& path);
    void saveWanted();
    void saveAsWanted();

private:
    void fillFileMenu(QMenu& menu);
    void fillRecentMenu(QMenu& menu);
    void fillViewMenu(QMenu& menu);

    QMainWindow& window_;
    QList<QAction*> needGame_;
    /// Where a game's own actions go: in a menu, before one of its lasting actions or else at its end.
    struct Slot {
        QList<QAction*> MenuItems::*items = nullptr;
        QMenu* menu = nullptr;
        QAction* before = nullptr;
    };
    std::vector<Slot> slots_;
    MenuItems shown_;
};

} // namespace understudy
