#pragma once

#include "app/window/generate/level_forge.h"

namespace understudy {

/// The forge's work, on its own thread. The forge may be gone by now, so only what is posted touches it.
struct LevelForge::Errand {
    void make(levels::Order order, bool usesNetwork) const;
    /// The model is saved from here, so that closing the game loses none of it.
    void train(levels::Course course, bool afresh) const;

    Result<std::optional<levels::Model>> loadedModel() const;
    void post(std::function<void(LevelForge&)> deed) const;

    LevelForge* forge;
    BackgroundJob::Link& link;
    const levels::Study& study;
    /// Empty while the game has no file, and then the model is `unsaved`.
    QString modelPath;
    Shared<levels::Model> unsaved;
};

} // namespace understudy
