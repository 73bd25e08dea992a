#include "tests/app/window/pupil.h"

#include "app/window/look/words.h"
#include "core/model/lists.h"
#include "core/model/overloaded.h"
#include "learning/teaching/protocol.h"

#include <sstream>

namespace understudy {

Qt::Key qtKeyOf(Key key) { return QKeySequence(textOf(nameOf(key)))[0].key(); }

void Pupil::follow(const std::string& lesson) {
    std::istringstream lines(lesson);
    for (std::string line; std::getline(lines, line);) {
        const auto performKnown = [&]<typename Asked>(const Asked& asked) {
            if constexpr (requires { perform(asked); })
                perform(asked);
            else
                throw std::runtime_error("The pupil has not been shown how to do " + line);
        };
        std::visit(performKnown, std::get<Command>(must(readRequest(line, maker_.session())).what));
    }
}

void Pupil::perform(const command::Play& play) {
    if (maker_.state() == Playback::State::Paused)
        maker_.click("Play");
    // A question lets go of the keys, so whoever still wants one presses it again.
    for (const Key key : held_.oldestFirst())
        maker_.press(qtKeyOf(key));
    const std::int64_t end = maker_.session().tick() + play.ticks;
    while (maker_.session().tick() < end && maker_.studio().playback().isMoving())
        maker_.wait(1);
}

void Pupil::perform(KeyChange change) {
    if (change.down && held_.press(change.key))
        maker_.press(qtKeyOf(change.key));
    else if (!change.down && held_.release(change.key))
        maker_.release(qtKeyOf(change.key));
}

void Pupil::perform(const Gesture& gesture) {
    std::visit(Overloaded{
                   [](const gesture::Add&) { QFAIL("No lesson adds anything"); },
                   [](const gesture::Change&) { QFAIL("No lesson changes anything"); },
                   [](const gesture::Count&) { QFAIL("Lessons count by name"); },
                   [this](const auto& shown) { perform(shown); },
               },
               gesture);
}

void Pupil::perform(const command::Count& count) {
    const bool isNew = !maker_.session().shownRules().game().counterNamed(count.counter);
    maker_.count(textOf(count.counter), count.amount,
                 isNew ? std::optional(count.start.value_or(0)) : std::nullopt);
}

void Pupil::perform(const command::Done& done) {
    if (done.widen)
        maker_.click("Same for anything else");
    maker_.click(done.repeat ? "Done, and keep going" : "Done");
}

void Pupil::perform(const command::AcceptGuess& /*accept*/) { maker_.click("Yes, like this"); }

void Pupil::perform(const command::Imagine& imagine) {
    const std::vector<Prospect> all =
        prospects(maker_.session().rules(), maker_.session().world(), Lack::WayToWin);
    const Prospect* wanted =
        findIf(all, [&](const Prospect& one) { return one.imagine.what == imagine.what; });
    QVERIFY(wanted);
    maker_.click("a way to");
    Maker::choose(textOf(wanted->words));
}

void Pupil::perform(const command::Choose& choose) {
    const RuleCard& card = *maker_.studio().controls().cards->reveal(choose.rule);
    Maker::click(card, "Other readings");
    Maker::click(card, textOf(card.card().alternatives.at(choose.alternative)));
}

void Pupil::perform(const command::Start& /*start*/) { maker_.click("Restart"); }

void Pupil::perform(const gesture::Drag& drag) {
    std::vector<Cell> corners;
    for (const Spot spot : std::span(drag.path).subspan(1))
        corners.push_back({qRound(spot.x), qRound(spot.y)});
    if (corners.empty()) {
        maker_.use("Stop", objectWith(drag.object));
    } else {
        maker_.click("Move");
        maker_.dragThrough(objectWith(drag.object), corners);
    }
}

void Pupil::perform(const gesture::Put& put) {
    maker_.click("Put");
    maker_.dragThrough(objectWith(put.object), {put.at});
}

void Pupil::perform(const gesture::Delete& removal) { maker_.use("Delete", objectWith(removal.object)); }

void Pupil::perform(const gesture::Win& win) {
    maker_.click("Win");
    if (win.winner.by == Winner::By::HighestCounter)
        Maker::choose("highest score");
}

void Pupil::perform(const gesture::Lose& /*lose*/) { maker_.click("Lose"); }

} // namespace understudy
