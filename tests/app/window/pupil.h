#pragma once

#include "tests/app/window/maker.h"

namespace understudy {

Qt::Key qtKeyOf(Key key);

/// Does what a lesson says with a maker's mouse and keys. It sends no command of its own.
class Pupil {
public:
    explicit Pupil(Maker& maker) : maker_(maker) {}

    void follow(const std::string& lesson);
    void perform(const Command& command);

private:
    void give(command::Play play);
    void give(KeyChange change);
    void give(const Gesture& gesture);
    void give(const command::Count& count);
    void give(command::Done done);
    void give(command::AcceptGuess accept);
    void give(command::Skip skip);
    void give(const command::Start& start);
    void give(command::SetAsking set);
    void give(command::Click click);
    void give(const command::Stroke& stroke);
    void give(command::Pointer pointer);
    void give(command::Seek seek);
    void give(command::Rewind rewind);
    void give(command::Ask ask);
    void give(command::Teach teach);
    void give(const command::Imagine& imagine);
    void give(command::CopyRules copy);
    void give(command::Undo undo);
    void give(command::Redo redo);
    static void give(const Edit& /*edit*/) { need(false, "A lesson does not edit"); }
    void giveOnCard(RuleId rule, const Command& command);

    void make(const gesture::Drag& drag);
    void make(gesture::Put put);
    void make(gesture::Delete removal);
    void make(gesture::Add add);
    void make(gesture::Change change);
    void make(gesture::Count count);
    void make(gesture::Win win);
    void make(gesture::Lose lose);
    void make(gesture::Turn turn);
    void make(gesture::Pace pace);
    void make(gesture::Attach attach);
    void make(gesture::All all);
    void make(gesture::Dice dice);
    void make(const gesture::Sound& sound);
    void make(const gesture::Message& message);

    void keepPlaying();
    static void fillIn(const CausePicker& picker, const Trigger& trigger);
    static void pickGroup(const CausePicker& picker, const QString& tray, Group group);
    void use(const QString& tool, ObjectId object);
    void clickOn(ObjectId object);
    /// The path leaves out where it starts.
    void carry(const QString& tool, ObjectId object, const std::vector<Spot>& path,
               Qt::KeyboardModifiers modifiers = {});
    const Game& game() const { return maker_.session().shownRules().game(); }
    Thing thingWith(ObjectId id) const;

    Maker& maker_;
    HeldKeys held_;
};

} // namespace understudy
