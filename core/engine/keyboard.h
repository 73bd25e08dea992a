#pragma once

#include "core/engine/referee.h"

namespace understudy {

/// One tick's keys: presses, releases, and the steps that a held key repeats.
class Keyboard {
public:
    explicit Keyboard(Referee& referee) : referee_(referee), scene_(referee.scene()) {}

    void beforeHops(std::span<const KeyChange> input);
    /// Lets go of the keys that went down and up within this tick, so that the shortest tap still moves.
    void afterHops();

private:
    void press(Key key);
    void release(Key key);
    void resumeHeldCourse(KindId kind);
    void repeatHeldSteps();

    Referee& referee_;
    Scene& scene_;
    SmallVector<Key, 8> pressed_;
    SmallVector<Key, 8> tapped_;
};

} // namespace understudy
