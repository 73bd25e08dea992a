#include "app/window/answer/chip_marks.h"
#include "app/window/answer/line_answer.h"
#include "app/window/look/words.h"
#include "app/window/tools/picking.h"
#include "app/window/tools/placing.h"
#include "core/engine/shapes.h"
#include "tests/app/window/pupil.h"

#include <QApplication>
#include <QLineEdit>
#include <QListWidget>

namespace understudy {

void Pupil::make(const gesture::Drag& drag) {
    if (drag.path.size() < 2)
        use("Stop", drag.object);
    else
        carry("Move", drag.object, {drag.path.begin() + 1, drag.path.end()});
}

void Pupil::make(gesture::Put put) {
    carry("Put", put.object, {spotOf(Point::of(put.at) + put.fine)}, Qt::ShiftModifier);
}

void Pupil::make(gesture::Delete removal) { use("Delete", removal.object); }

void Pupil::make(gesture::Add add) {
    maker_.pickTool("Add");
    maker_.pickKind(game().kind(add.kind).name);
    if (isAboutLine(maker_.question()))
        return;
    const Thing newcomer{.position = Point::of(add.at) + add.fine, .size = game().kind(add.kind).size};
    maker_.bringIntoView(newcomer, {spotOf(newcomer.position)});
    maker_.traceThrough({maker_.middleOf(newcomer)}, Qt::ShiftModifier);
}

void Pupil::make(gesture::Change change) {
    maker_.pickTool("Change");
    maker_.pickKind(game().kind(change.kind).name);
    clickOn(change.object);
}

void Pupil::make(gesture::Count count) {
    give(command::Count{game().counter(count.counter).name, count.mode, count.amount, count.object});
}

void Pupil::make(gesture::Win win) {
    maker_.click("Win");
    if (win.winner.by == Winner::By::HighestCounter)
        Maker::choose("highest score");
    else if (win.winner.by == Winner::By::Kind)
        Maker::choose("The " + textOf(game().kind(win.winner.kind).name));
    else if (QApplication::activePopupWidget())
        Maker::choose("You win!");
}

void Pupil::make(gesture::Lose /*lose*/) { maker_.click("Lose"); }

void Pupil::make(gesture::Turn turn) {
    carry("Turn", turn.object, {spotOf(thingWith(turn.object).position + pointOf(wayOf(turn)))},
          Qt::ShiftModifier);
}

void Pupil::make(gesture::Pace pace) {
    need(pace.percent % gesture::Pace::oneClick == 0, "No number of clicks comes to that pace");
    for (int shown = 0; shown < std::abs(pace.percent); shown += gesture::Pace::oneClick)
        use(pace.percent < 0 ? "Slower" : "Faster", pace.object);
}

void Pupil::make(gesture::Attach attach) {
    const Thing follower = thingWith(attach.object);
    if (attach.to == ObjectId::None) {
        carry("Attach", attach.object, {Spot::of(emptyPlaceNear(follower, maker_.question()))});
        if (QApplication::activePopupWidget())
            Maker::choose("The mouse pointer");
        return;
    }
    const Thing leader = thingWith(attach.to);
    const Point onLeader = placeOnLeader(follower, leader);
    if (onLeader == follower.position)
        carry("Attach", attach.object, {spotOf(onLeader + Point::of({0, -1})), spotOf(onLeader)});
    else
        carry("Attach", attach.object, {spotOf(onLeader)});
    maker_.sayWhich(leader);
}

void Pupil::make(gesture::All all) { use("All of these", all.object); }

void Pupil::make(gesture::Dice dice) {
    if (dice.object == ObjectId::None) {
        maker_.pickTool("Dice");
        maker_.clickOn(Area{{-1, -1}, {}});
        if (showsWords(*QApplication::activePopupWidget(), "Which one?"))
            Maker::choose("");
        Maker::choose("My whole answer");
        return;
    }
    const QStringList entries{"anywhere free", "in this row", "in this column", "any one",
                              "part happens only"};
    use("Dice", dice.object);
    Maker::choose(entries.at(static_cast<int>(dice.how)));
}

void Pupil::make(const gesture::Sound& sound) {
    maker_.click("Sound");
    const auto& list = widgetNamed<QListWidget>(maker_.window(), "Sounds");
    Maker::pickRow(maker_.window(), "Sounds",
                   list.row(list.findItems(textOf(sound.name), Qt::MatchExactly).at(0)));
    maker_.click("Use it");
}

void Pupil::make(const gesture::Message& message) {
    maker_.pickTool("Message");
    QTest::keyClicks(&widgetNamed<QLineEdit>(maker_.window(), "The message"), textOf(message.text));
    maker_.click("Say it");
}

void Pupil::use(const QString& tool, ObjectId object) {
    maker_.pickTool(tool);
    clickOn(object);
}

void Pupil::clickOn(ObjectId object) {
    const Thing thing = thingWith(object);
    maker_.bringIntoView(thing, {spotOf(thing.position)});
    maker_.clickOn(thing);
}

void Pupil::carry(const QString& tool, ObjectId object, const std::vector<Spot>& path,
                  Qt::KeyboardModifiers modifiers) {
    const Thing thing = thingWith(object);
    std::vector<Spot> visited = path;
    visited.push_back(spotOf(thing.position));
    maker_.pickTool(tool);
    maker_.bringIntoView(thing, visited);
    if (thingsAt(maker_.middleOf(thing), maker_.question(), maker_.stage().view()).at(0).id != object)
        maker_.clickOn(thing);
    if (isOffGrid(thing, maker_.question().rules)) {
        maker_.dragAlong(thing, path, modifiers);
        return;
    }
    std::vector<Cell> corners;
    std::ranges::transform(path, std::back_inserter(corners), [](Spot spot) { return pointOf(spot).cell(); });
    maker_.dragThrough(thing, corners, modifiers);
}

Thing Pupil::thingWith(ObjectId id) const { return thingShown(maker_.question(), id); }

} // namespace understudy
