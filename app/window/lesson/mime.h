#pragma once

#include "app/window/lesson/gesture_mime.h"

namespace understudy {

/// Queues the moves with which a person would give a command, on the studio's real controls.
/// It only shows: the command is for the caller to send, once the moves are over.
class Mime {
    Q_DECLARE_TR_FUNCTIONS(Mime)

public:
    Mime(Studio& studio, HandMoves& moves);

    void act(const Command& command);
    /// For a `command::Imagine` that is meant to fill a lack, which the command itself does not say.
    void actImagine(const Trigger& trigger, Lack lack);

private:
    void give(const Gesture& gesture) { gestures_.act(gesture); }
    void give(const command::Count& count) { gestures_.act(count); }
    void give(const command::Done& done);
    void give(command::AcceptGuess accept);
    void give(command::Skip skip);
    void give(const command::Start& start);
    void give(command::SetAsking set);
    void give(command::Click click);
    void give(const command::Stroke& stroke) { moves_.draw(stroke.path); }
    void give(command::Pointer pointer) { moves_.pointAt(pointer.at); }
    void give(command::Seek seek);
    void give(command::Rewind rewind);
    void give(command::Ask ask);
    void give(command::Teach teach);
    void give(const command::Imagine& imagine);
    void give(command::CopyRules copy);
    void give(command::Undo undo);
    void give(command::Redo redo);
    /// These two take no hand: the lesson's keys are drawn as they go down.
    void give(const Edit& /*edit*/) {}
    void give(command::Play /*play*/) {}
    void give(KeyChange /*change*/) {}

    void giveOnCard(RuleId rule, const Command& command);
    void finish(Finish finish);
    void tapButtonOf(const QAction* action);
    const Session& session() const { return studio_.document().session(); }

    Studio& studio_;
    const Studio::Controls& controls_;
    HandMoves& moves_;
    GestureMime gestures_;
};

} // namespace understudy
