#pragma once

#include "core/engine/referee.h"

namespace understudy {

/// Whether a key that is held does the action again each time that its things are ready.
bool repeatsWhileHeld(const Action& action);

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
    /// The kinds for which letting go of the key is an event, and whether it asks.
    std::vector<std::pair<KindId, Asks>> steeredBy(Key key) const;
    void resumeHeldCourse(KindId kind);
    void repeatHeldSteps();

    Referee& referee_;
    Scene& scene_;
    std::vector<Key> pressed_;
    std::vector<Key> tapped_;
};

} // namespace understudy
