#pragma once

#include "app/window/studio/transport.h"

#include <QMainWindow>

namespace understudy {

/// The window's menu bar.
class Menus : public QObject {
    Q_OBJECT

public:
    explicit Menus(QMainWindow& window);

    /// Offers what can be done to the open game; with null, there is none.
    void showGame(const Transport* transport);

Q_SIGNALS:
    void galleryWanted();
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
    QMenu* edit_ = nullptr;
    QMenu* teach_ = nullptr;
    QMenu* play_ = nullptr;
};

} // namespace understudy
