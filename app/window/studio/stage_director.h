#pragma once

#include "app/window/play/player_mouse.h"
#include "app/window/stage/banner.h"
#include "app/window/studio/selection.h"
#include "app/window/studio/studio_mode.h"
#include "app/window/tools/toolbox.h"

namespace understudy {

/// Keeps the studio's stage showing the document: the scene, the marks over it, and the banner. Between
/// questions a click on the stage is the player's or, if the game is still, selects. A line is always the
/// player's.
class StageDirector : public QObject {
    Q_OBJECT

public:
    StageDirector(Bench bench, Playback& playback, const StudioMode& mode, const Toolbox& toolbox,
                  Selection& selection);

    /// Outlines these kinds in place of those that the open question covers. None ends that.
    void outline(std::vector<KindId> kinds);
    /// While something else has marks on the stage, no banner asks whether the player is ready.
    void keepStageClear(bool clear);

private:
    void addMouse();
    void sendPointer();
    void press(QPointF point);
    void release(QPointF point);
    std::vector<KindId> outlined() const;
    void showScene();
    void showBanner();
    void showCursor();
    void paintOwnCounters(Canvas& canvas, KindId kind) const;
    void paint(Canvas& canvas) const;

    Bench bench_;
    Playback& playback_;
    const StudioMode& mode_;
    const Toolbox& toolbox_;
    Selection& selection_;
    Banner* banner_;
    PlayerMouse* mouse_;
    Camera camera_;
    /// The button went down while the game was still.
    bool selecting_ = false;
    bool keepsClear_ = false;
    std::vector<KindId> pointedOut_;
};

} // namespace understudy
