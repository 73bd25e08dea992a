#pragma once

#include "app/window/studio/playback.h"

namespace understudy {

/// Whether the studio is for drawing or for teaching and playing. Whatever moves the game or asks a question
/// ends the drawing. While it lasts, nothing may ask the session for its world, which is slow to make.
class StudioMode : public QObject {
    Q_OBJECT

public:
    StudioMode(Document& document, Playback& playback);

    bool isDrawing() const { return drawing_; }
    /// Drawing pauses the game, and drops an open question by beginning the level again. It cannot begin
    /// while a lesson leads.
    void setDrawing(bool drawing);

Q_SIGNALS:
    void changed();

private:
    Document& document_;
    Playback& playback_;
    bool drawing_ = false;
};

} // namespace understudy
