#pragma once

#include "app/window/studio/document.h"

#include <QListWidget>

namespace understudy {

/// The game's levels. A click begins one.
class LevelList : public QWidget {
    Q_OBJECT

public:
    explicit LevelList(Document& document);

    /// Scrolls to the level, and returns the middle of its row in this widget.
    QPoint revealLevel(std::size_t level);

private:
    void relist();
    void showCurrent();

    Document& document_;
    QListWidget* list_;
};

} // namespace understudy
