#pragma once

#include <QAction>

namespace understudy {

/// What the parts of a studio offer in the window's menus. Each part owns its actions.
struct MenuItems {
    QList<QAction*> file;
    QList<QAction*> edit;
    QList<QAction*> game;
    QList<QAction*> play;
    QList<QAction*> teach;
    QList<QAction*> view;
};

} // namespace understudy
