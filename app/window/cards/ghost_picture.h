#pragma once

#include "app/window/stage/sprite_cache.h"
#include "learning/teaching/advice/preview.h"

#include <QWidget>

namespace understudy {

/// A small picture of part of a board, with ghosts on it.
class GhostPicture : public QWidget {
    Q_OBJECT

public:
    GhostPicture(const World& world, const Game& game, Area area, std::vector<Ghost> ghosts);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Area area_;
    std::vector<Kind> kinds_;
    /// In drawing order. Their places, and the ghosts', count from the area's corner.
    std::vector<Thing> things_;
    std::vector<Ghost> ghosts_;
    SpriteCache sprites_;
};

} // namespace understudy
