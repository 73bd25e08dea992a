#include "app/window/look/words.h"
#include "app/window/tools/picking.h"
#include "tests/app/window/pupil.h"

#include <QApplication>
#include <QLineEdit>
#include <QListWidget>

namespace understudy {

void Pupil::make(const gesture::Drag& drag) {
    std::vector<Cell> corners;
    for (const Spot spot : std::span(drag.path).subspan(1))
        corners.push_back({qRound(spot.x), qRound(spot.y)});
    if (corners.empty())
        maker_.use("Stop", thingWith(drag.object));
    else
        carry("Move", drag.object, corners);
}

void Pupil::make(gesture::Put put) { carry("Put", put.object, {put.at}, Qt::ShiftModifier); }

void Pupil::make(gesture::Delete removal) { maker_.use("Delete", thingWith(removal.object)); }

void Pupil::make(gesture::Add add) {
    maker_.pickTool("Add");
    maker_.pickKind(game().kind(add.kind).name);
    maker_.clickOn(Area{add.at, game().kind(add.kind).size});
}

void Pupil::make(gesture::Change change) {
    maker_.pickTool("Change");
    maker_.pickKind(game().kind(change.kind).name);
    maker_.clickOn(thingWith(change.object));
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
    carry("Turn", turn.object, {thingWith(turn.object).cell() + turn.facing});
}

void Pupil::make(gesture::Pace pace) {
    need(pace.percent % gesture::Pace::oneClick == 0, "No number of clicks comes to that pace");
    for (int shown = 0; shown < std::abs(pace.percent); shown += gesture::Pace::oneClick)
        maker_.use(pace.percent < 0 ? "Slower" : "Faster", thingWith(pace.object));
}

void Pupil::make(gesture::Attach attach) {
    const Thing leader = thingWith(attach.to);
    const Area follower = thingWith(attach.object).area();
    const Cell onLeader = leader.area().fit(follower);
    if (onLeader == follower.at)
        carry("Attach", attach.object, {onLeader + Cell{0, -1}, onLeader});
    else
        carry("Attach", attach.object, {onLeader});
    maker_.sayWhich(leader);
}

void Pupil::make(gesture::All all) { maker_.use("All of these", thingWith(all.object)); }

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
    maker_.use("Dice", thingWith(dice.object));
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

void Pupil::carry(const QString& tool, ObjectId object, const std::vector<Cell>& corners,
                  Qt::KeyboardModifiers modifiers) {
    const Thing thing = thingWith(object);
    maker_.pickTool(tool);
    if (thingsAt(maker_.pointOf(thing.area()), maker_.question(), maker_.stage().view()).at(0).id != object)
        maker_.clickOn(thing);
    maker_.dragThrough(thing, corners, modifiers);
}

Thing Pupil::thingWith(ObjectId id) const { return thingShown(maker_.question(), id); }

} // namespace understudy
