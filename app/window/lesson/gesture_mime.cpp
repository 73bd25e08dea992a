#include "app/window/lesson/gesture_mime.h"

#include "app/window/answer/chip_marks.h"
#include "app/window/answer/gesture_words.h"
#include "app/window/answer/line_answer.h"
#include "app/window/look/words.h"
#include "app/window/sound/speaker.h"
#include "app/window/tools/picking.h"
#include "app/window/tools/placing.h"

namespace understudy {

void GestureMime::act(const Gesture& gesture) {
    std::visit([this](const auto& each) { make(each); }, gesture);
}

void GestureMime::act(const command::Count& count) {
    const QWidget* button = tools_.buttonFor(ToolId::Count);
    CountPopover* popover = studio_.controls().counting;
    moves_.tap(button);
    moves_.then([this, count, button, popover] {
        popover->offer(count, game(), *button);
        moves_.comeToFront();
    });
    moves_.glance();
    moves_.glance();
    moves_.tap(popover->okButton());
    if (count.object != ObjectId::None) {
        moves_.then([this, count] { studio_.draft().pickCount(count); });
        moves_.tap(thingWith(count.object));
    }
}

void GestureMime::make(const gesture::Drag& drag) {
    if (drag.path.size() < 2) {
        tapWith(ToolId::Stop, drag.object);
        return;
    }
    takeTool(ToolId::Move);
    moves_.carry(thingWith(drag.object), drag.path);
}

void GestureMime::make(gesture::Put put) {
    carryWith(ToolId::Put, put.object, spotOf(Point::of(put.at) + put.fine));
}

void GestureMime::make(gesture::Delete removal) { tapWith(ToolId::Delete, removal.object); }

void GestureMime::make(gesture::Add add) {
    takeTool(ToolId::Add);
    // For a line, to pick the kind is to make the gesture, and that is for the caller to do.
    if (const Question* question = studio_.document().question();
        question != nullptr && isAboutLine(*question)) {
        moves_.tap(moves_.onShelf(add.kind));
        return;
    }
    takeKind(add.kind);
    moves_.tap(Thing{.position = Point::of(add.at) + add.fine, .size = game().kind(add.kind).size});
}

void GestureMime::make(gesture::Change change) {
    takeTool(ToolId::Change);
    takeKind(change.kind);
    moves_.tap(thingWith(change.object));
}

void GestureMime::make(gesture::Count count) {
    act(command::Count{game().counter(count.counter).name, count.mode, count.amount, count.object});
}

void GestureMime::make(gesture::Win /*win*/) { moves_.tap(tools_.winButton()); }

void GestureMime::make(gesture::Lose /*lose*/) { moves_.tap(tools_.loseButton()); }

void GestureMime::make(gesture::Turn turn) {
    carryWith(ToolId::Turn, turn.object, spotOf(thingWith(turn.object).position + pointOf(wayOf(turn))));
}

void GestureMime::make(gesture::Pace pace) {
    tapWith(pace.percent < 0 ? ToolId::Slower : ToolId::Faster, pace.object);
}

void GestureMime::make(gesture::Attach attach) {
    const Thing follower = thingWith(attach.object);
    const Question* question = studio_.document().question();
    if (attach.to != ObjectId::None) {
        carryWith(ToolId::Attach, attach.object, spotOf(placeOnLeader(follower, thingWith(attach.to))));
    } else if (question != nullptr) {
        carryWith(ToolId::Attach, attach.object, Spot::of(emptyPlaceNear(follower, *question)));
        moves_.pick(tr("Which one?"), {{tr("The mouse pointer"), "click"}});
    }
}

void GestureMime::make(gesture::All all) { tapWith(ToolId::All, all.object); }

void GestureMime::make(gesture::Dice dice) {
    tapWith(ToolId::Dice, dice.object);
    moves_.pick(tr("What is left to chance?"), {{diceWords(dice.how), "dice"}});
}

void GestureMime::make(const gesture::Sound& sound) {
    moves_.tap(tools_.soundButton());
    moves_.pick(tr("Which sound?"), {{textOf(sound.name), "sound"}});
    moves_.then([this, sound] { Speaker::instance().play(sound.name, game()); });
}

void GestureMime::make(const gesture::Message& message) {
    const QList<Choices::Entry> entries = ToolRow::rareEntries();
    moves_.tap(tools_.moreButton());
    moves_.pick(tr("More ways to show"), entries, entries.size() - 1);
    moves_.pick(tr("What should the game say?"), {{tr("Say it"), "message", textOf(message.text)}});
}

void GestureMime::takeTool(ToolId tool) {
    if (studio_.draft().tool() == tool)
        return;
    moves_.tap(tools_.buttonFor(tool));
    if (const auto rare = std::ranges::find(rareTools, tool) - rareTools.begin();
        rare < std::ssize(rareTools))
        moves_.pick(tr("More ways to show"), ToolRow::rareEntries(), rare);
    moves_.then([this, tool] { studio_.draft().pickTool(tool); });
}

void GestureMime::takeKind(KindId kind) {
    if (studio_.draft().kind() == kind)
        return;
    moves_.tap(moves_.onShelf(kind));
    moves_.then([this, kind] { studio_.draft().pickKind(kind); });
}

void GestureMime::tapWith(ToolId tool, ObjectId object) {
    takeTool(tool);
    moves_.tap(thingWith(object));
}

void GestureMime::carryWith(ToolId tool, ObjectId object, Spot to) {
    const Thing thing = thingWith(object);
    takeTool(tool);
    moves_.carry(thing, {spotOf(thing.position), to});
}

Thing GestureMime::thingWith(ObjectId id) const {
    const Question* question = studio_.document().question();
    return question ? thingShown(*question, id) : Thing{};
}

} // namespace understudy
