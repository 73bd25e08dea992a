#pragma once

#include "app/window/gallery/gallery.h"
#include "app/window/shell/file_dialogs.h"
#include "app/window/shell/menus.h"
#include "app/window/studio/studio.h"

#include "app/window/lesson/quick_study.h"
#include <QPointer>
#include <QStackedWidget>

namespace understudy {

/// Shows the gallery or one game's studio, and sees that no work is lost between them.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// The clock must outlive the window.
    explicit MainWindow(FrameClock& clock);

    /// Replaces the open game without asking.
    void showGame(OpenedGame opened);
    /// Null while the gallery shows.
    Studio* studio() const { return studio_; }

protected:
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void startFrom(const Starter& starter, Invitation invitation);
    void play(const Game& game);
    void askAndOpen();
    void open(const QString& path);
    void save();
    void goToGallery();
    bool hasUnsavedWork() const;
    bool mayCloseGame();
    void setStudio(Studio* studio);
    void showTitle();

    FrameClock& clock_;
    FileDialogs files_{*this};
    Menus menus_{*this};
    QStackedWidget* pages_ = new QStackedWidget;
    Gallery* gallery_ = new Gallery;
    Studio* studio_ = nullptr;
    QPointer<QuickStudy> study_;
};

} // namespace understudy
