#pragma once

#include "app/window/levels/level_rows.h"
#include "app/window/studio/menu_items.h"
#include "app/window/studio/studio_mode.h"

#include <QMenu>

namespace understudy {

/// The game's levels, each with its picture and title. A click begins one, and a drag moves it.
class LevelList : public QWidget {
    Q_OBJECT

public:
    LevelList(Document& document, const Playback& playback, StudioMode& mode, MenuItems& menus);

    /// Scrolls to the level, and returns the middle of its row in this widget.
    QPoint revealLevel(std::size_t level);
    /// Shows a few words of warning on the level's row, or with none takes them away.
    void setWarning(std::size_t level, const QString& warning);

private:
    QLayout* makeButtons(QAction* add);
    void offerMenu(QPoint point);
    void relist();
    void showCurrent();

    Document& document_;
    LevelRows* rows_ = new LevelRows;
    /// What each row was last given for a title.
    std::vector<std::string> titles_;
    QMenu* menu_ = new QMenu(tr("&Level"), this);
};

} // namespace understudy
