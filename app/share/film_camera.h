#pragma once

#include "app/window/stage/board_painter.h"
#include "core/player/flourishes.h"
#include "learning/teaching/timeline.h"

namespace understudy {

/// Plays a timeline again from some tick on, and draws any moment of it as a player would have seen it.
class FilmCamera {
public:
    /// The timeline must outlive it, and have a tick after `start`.
    FilmCamera(const Timeline& timeline, std::int64_t start);

    void playTo(std::int64_t tick);
    /// Lets time pass for the pops alone, as it does once a level has ended.
    void linger(std::int64_t ticks);
    /// Every picture has the same size. With `showsVerdict`, a level that has ended says how.
    QImage picture(bool showsVerdict = false);

private:
    Frame frame();

    const Timeline& timeline_;
    World world_;
    Rulebook rules_;
    Camera camera_;
    Flourishes flourishes_;
    BoardPainter board_;
    QSize size_;
};

} // namespace understudy
