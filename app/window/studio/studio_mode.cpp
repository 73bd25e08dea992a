#include "app/window/studio/studio_mode.h"

namespace understudy {

StudioMode::StudioMode(Document& document, Playback& playback) : document_(document), playback_(playback) {
    connect(&document, &Document::questionOpened, this, [this] { setDrawing(false); });
    connect(&playback, &Playback::stateChanged, this, [this] {
        if (playback_.isMoving() || playback_.isLed())
            setDrawing(false);
    });
    connect(&document, &Document::applied, this, [this](const Command& command) {
        if (std::holds_alternative<command::Play>(command) || std::holds_alternative<command::Seek>(command))
            setDrawing(false);
    });
}

void StudioMode::setDrawing(bool drawing) {
    if (drawing == drawing_ || (drawing && playback_.isLed()))
        return;
    if (drawing) {
        playback_.pause();
        document_.letGo();
        if (document_.hasQuestion())
            document_.start();
    }
    drawing_ = drawing;
    Q_EMIT changed();
}

} // namespace understudy
