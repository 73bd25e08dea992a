#pragma once

#include "app/window/stage/banner.h"
#include "app/window/studio/playback.h"
#include "app/window/tools/toolbox.h"

namespace understudy {

/// Keeps the studio's stage showing the document: the scene, the marks over it, and the banner.
class StageDirector : public QObject {
    Q_OBJECT

public:
    StageDirector(Bench bench, Playback& playback, const Toolbox& toolbox);

    /// Outlines these kinds in place of those that the open question covers. None ends that.
    void outline(std::vector<KindId> kinds);

private:
    std::vector<KindId> outlined() const;
    void showScene();
    void showBanner();
    void paint(Canvas& canvas) const;

    Bench bench_;
    Playback& playback_;
    const Toolbox& toolbox_;
    Banner* banner_;
    std::vector<KindId> pointedOut_;
};

} // namespace understudy
