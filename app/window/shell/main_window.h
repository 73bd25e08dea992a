#pragma once

#include "app/window/gallery/gallery.h"
#include "app/window/shell/game_keeper.h"
#include "app/window/shell/menus.h"
#include "app/window/studio/studio.h"

#include "app/window/lesson/quick_study.h"
#include "app/window/look/controls.h"
#include <QPointer>
#include <QStackedWidget>

namespace understudy {

/// Shows the gallery or one game's studio, under whatever its keeper has to say.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// The clock must outlive the window.
    explicit MainWindow(FrameClock& clock);

    /// Replaces the open game without asking.
    void showGame(OpenedGame opened);
    /// Asks first about any unsaved work, and says so if the file cannot be opened.
    void open(const QString& path);
    /// Null while the gallery shows.
    Studio* studio() const { return studio_; }
    GameKeeper& keeper() { return keeper_; }

protected:
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void startFrom(const Starter& starter, Invitation invitation);
    void play(const Game& game);
    void startAfresh();
    void startGuided();
    void askAndOpen();

    void goToGallery();
    bool hasUnsavedWork() const;

    void setStudio(Studio* studio);
    void showTitle();

    FrameClock& clock_;
    FileDialogs files_{*this};
    Menus menus_{*this};
    QVBoxLayout* notices_ = makeColumn(nullptr, {.gap = 0});
    GameKeeper keeper_{*this, *notices_, clock_.driven()};
    NoticeBar* remixNotice_ = new NoticeBar(*notices_, "share");
    QStackedWidget* pages_ = new QStackedWidget;
    Gallery* gallery_ = new Gallery;
    Studio* studio_ = nullptr;
    QPointer<QuickStudy> study_;
};

} // namespace understudy
