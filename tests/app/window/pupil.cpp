#include "tests/app/window/pupil.h"

#include "app/window/look/words.h"
#include "learning/teaching/protocol/protocol.h"

#include <sstream>

namespace understudy {

Qt::Key qtKeyOf(Key key) { return QKeySequence(textOf(nameOf(key)))[0].key(); }

void Pupil::follow(const std::string& lesson) {
    std::istringstream lines(lesson);
    for (std::string line; std::getline(lines, line);) {
        if (isBlankLine(line))
            continue;
        try {
            const Request request = must(readRequest(line, maker_.session()));
            if (const auto* command = std::get_if<Command>(&request.what))
                perform(*command);
        } catch (const std::runtime_error& error) {
            throw std::runtime_error(error.what() + (", at " + line));
        }
    }
}

void Pupil::perform(const Command& command) {
    std::visit(
        [&](const auto& each) {
            if constexpr (requires { each.rule; })
                giveOnCard(each.rule, command);
            else
                give(each);
        },
        command);
}

void Pupil::keepPlaying() {
    if (maker_.state() == Playback::State::Paused)
        maker_.click("Play");
}

void Pupil::give(command::Play play) {
    keepPlaying();
    // A question lets go of the keys, so whoever still wants one presses it again.
    for (const Key key : held_.oldestFirst())
        maker_.press(qtKeyOf(key));
    const std::int64_t end = maker_.session().tick() + play.ticks;
    while (maker_.session().tick() < end && maker_.studio().playback().isMoving())
        maker_.wait(1);
}

void Pupil::give(KeyChange change) {
    if (change.down && held_.press(change.key)) {
        keepPlaying();
        maker_.press(qtKeyOf(change.key));
    } else if (!change.down && held_.release(change.key)) {
        maker_.release(qtKeyOf(change.key));
    }
}

void Pupil::give(const Gesture& gesture) {
    std::visit([this](const auto& each) { make(each); }, gesture);
}

void Pupil::give(const command::Count& count) {
    maker_.count(count);
    if (count.object != ObjectId::None)
        clickOn(count.object);
}

void Pupil::give(command::Done done) {
    const AnswerCard& answer = *maker_.studio().controls().answer;
    if (done.widen)
        maker_.click("Same for anything else");
    if (done.stance != Stance::Here)
        Maker::click(answer.buttonFor(done.stance));
    const bool repeats = done.repeat && maker_.studio().draft().outcomeOf(Finish::KeepGoing) != nullptr;
    Maker::click(answer.buttonFor(repeats ? Finish::KeepGoing : Finish::Once));
}

void Pupil::give(command::AcceptGuess /*accept*/) { maker_.click("Yes, like this"); }

void Pupil::give(command::Skip /*skip*/) { Maker::click(maker_.studio().controls().question->skipButton()); }

void Pupil::give(const command::Start& start) {
    need(!start.scratch && start.seed == command::Start().seed, "The window has no scratch boards or seeds");
    held_ = {};
    give(command::SetAsking{true});
    if (start.level)
        maker_.pickLevel(*start.level);
    else
        maker_.click("Restart");
    give(command::SetAsking{start.ask});
}

void Pupil::give(command::SetAsking set) {
    if (set.ask != maker_.session().isAsking())
        maker_.click("Try it");
}

void Pupil::give(command::Click click) {
    keepPlaying();
    maker_.clickOn(Area{click.at, {}});
}

void Pupil::give(const command::Stroke& stroke) {
    keepPlaying();
    maker_.bringIntoView({}, stroke.path);
    std::vector<QPointF> points;
    points.reserve(stroke.path.size());
    for (const Spot spot : stroke.path)
        points.push_back(maker_.stage().view().pointOf(spot));
    maker_.traceThrough(points);
}

void Pupil::give(command::Pointer pointer) {
    keepPlaying();
    maker_.hoverAt(maker_.stage().view().pointOf(pointer.at));
}

void Pupil::give(command::Seek seek) {
    held_ = {};
    maker_.type(Qt::Key_B, Qt::ControlModifier);
    while (maker_.session().tick() > seek.tick)
        maker_.type(Qt::Key_PageUp);
    while (maker_.session().tick() < std::min(seek.tick, maker_.session().timeline().end()))
        maker_.type(Qt::Key_Right, Qt::ShiftModifier);
}

void Pupil::give(command::Rewind rewind) {
    if (const std::optional<Mark> last = maker_.session().lastEvent(); last && last->id == rewind.event) {
        maker_.click("That was wrong");
        return;
    }
    const TimelineBar& timeline = *maker_.studio().controls().timeline;
    maker_.type(Qt::Key_B, Qt::ControlModifier);
    maker_.type(Qt::Key_End);
    for (EventId at = 0; at != rewind.event;) {
        maker_.type(Qt::Key_Left);
        need(timeline.chosen() && timeline.chosen()->id != at, "That event has no mark");
        at = timeline.chosen()->id;
    }
    maker_.type(Qt::Key_Return);
    Maker::choose("Show what should happen");
}

void Pupil::give(command::Ask ask) { Maker::click(maker_.studio().controls().untaught->reveal(ask.event)); }

void Pupil::give(command::Teach /*teach*/) { maker_.click("Show something"); }

void Pupil::give(const command::Imagine& imagine) {
    const CausePicker& picker = *maker_.studio().controls().causes;
    maker_.click("When");
    Maker::click(picker.buttonFor(imagine.trigger.cause));
    fillIn(picker, imagine.trigger);
    maker_.click("Take me there");
}

void Pupil::fillIn(const CausePicker& picker, const Trigger& trigger) {
    if (trigger.cause == Cause::Press)
        Maker::pickRow(picker, "Which key", static_cast<int>(trigger.key));
    else if (trigger.cause != Cause::Stroke)
        pickGroup(picker, "First thing", trigger.subject);
    if (hasOther(trigger.cause))
        pickGroup(picker, "Second thing", trigger.other);

    if (isContact(trigger.cause)) {
        const QMap<Cause, int> rows{{Cause::Blocked, 0}, {Cause::Touch, 1}, {Cause::Separate, 2}};
        Maker::pickOption(picker, "How they meet", rows.value(trigger.cause));
    } else if (trigger.cause == Cause::Edge && showsWords(picker, "Which edge")) {
        Maker::pickOption(picker, "Which edge", trigger.value == fallsOff ? 1 : 0);
    } else if (trigger.cause == Cause::Counter) {
        Maker::pickOption(picker, "Which counter", static_cast<int>(trigger.counter));
        Maker::typeNumber(picker, "Number reached", trigger.value);
    } else if (trigger.cause == Cause::Timer) {
        Maker::pickOption(picker, "How often", trigger.once ? 1 : 0);
        Maker::typeNumber(picker, "Seconds", std::round(100.0 * trigger.value / ticksPerSecond) / 100);
    }
}

void Pupil::pickGroup(const CausePicker& picker, const QString& tray, Group group) {
    Maker::pickRow(picker, tray, widgetNamed<PictureTray>(picker, tray).rowOf(group));
}

void Pupil::give(command::CopyRules copy) {
    maker_.pickKind(game().kind(copy.from).name);
    maker_.click("Copy its rules");
    Maker::choose(textOf(game().kind(copy.to).name));
    maker_.click("All rules");
}

void Pupil::give(command::Undo /*undo*/) { maker_.click("Undo"); }

void Pupil::give(command::Redo /*redo*/) { maker_.click("Redo"); }

void Pupil::giveOnCard(RuleId rule, const Command& command) {
    QWidget* control = maker_.studio().controls().cards->revealControl(rule, command);
    need(control != nullptr, "The card does not offer that");
    const auto* tune = std::get_if<command::Tune>(&command);
    if (tune != nullptr && control->inherits("QComboBox")) {
        Maker::pickOption(*control->parentWidget(), control->accessibleName(), qRound(tune->value));
    } else if (tune != nullptr) {
        Maker::typeNumber(*control, {}, tune->value);
        QTest::keyClick(control->focusProxy(), Qt::Key_Return);
    } else {
        Maker::click(control);
    }
}

} // namespace understudy
