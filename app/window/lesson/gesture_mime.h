#pragma once

#include "app/window/lesson/hand_moves.h"

#include <QCoreApplication>

namespace understudy {

/// Queues the moves with which a person would make a gesture.
class GestureMime {
    Q_DECLARE_TR_FUNCTIONS(GestureMime)

public:
    GestureMime(Studio& studio, HandMoves& moves)
        : studio_(studio), tools_(*studio.controls().tools), moves_(moves) {}

    void act(const Gesture& gesture);
    void act(const command::Count& count);

private:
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

    void takeTool(ToolId tool);
    void takeKind(KindId kind);
    void tapWith(ToolId tool, ObjectId object);
    void carryWith(ToolId tool, ObjectId object, Spot to);
    const Game& game() const { return studio_.document().session().shownRules().game(); }
    Thing thingWith(ObjectId id) const;

    Studio& studio_;
    const ToolRow& tools_;
    HandMoves& moves_;
};

} // namespace understudy
