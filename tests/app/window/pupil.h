#pragma once

#include "tests/app/window/maker.h"

namespace understudy {

Qt::Key qtKeyOf(Key key);

/// Does what a lesson says with a maker's mouse and keys. It sends no command of its own.
class Pupil {
public:
    explicit Pupil(Maker& maker) : maker_(maker) {}

    void follow(const std::string& lesson);

private:
    void perform(const command::Play& play);
    void perform(KeyChange change);
    void perform(const Gesture& gesture);
    void perform(const command::Count& count);
    void perform(const command::Done& done);
    void perform(const command::AcceptGuess& accept);
    void perform(const command::Imagine& imagine);
    void perform(const command::Choose& choose);
    void perform(const command::Start& start);

    void perform(const gesture::Drag& drag);
    void perform(const gesture::Put& put);
    void perform(const gesture::Delete& removal);
    void perform(const gesture::Win& win);
    void perform(const gesture::Lose& lose);

    Object objectWith(ObjectId id) const { return maker_.session().world().find(id).value(); }

    Maker& maker_;
    HeldKeys held_;
};

} // namespace understudy
