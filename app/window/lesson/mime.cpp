#include "app/window/lesson/mime.h"

#include "app/window/tools/move_tool.h"
#include "core/model/lists.h"
#include "core/model/overloaded.h"

#include <QEasingCurve>

namespace understudy {
namespace {

using namespace std::chrono_literals;

constexpr Duration reachTime = 520ms;
constexpr Duration tapTime = 200ms;
constexpr Duration carryTime = 800ms;
constexpr Duration glanceTime = 600ms;

/// The first part of a path, up to this fraction of its points.
std::vector<Spot> partOf(const std::vector<Spot>& path, double fraction) {
    const double place = fraction * static_cast<double>(path.size() - 1);
    const auto whole = static_cast<std::size_t>(place);
    const Spot from = path.at(whole);
    const Spot to = path.at(std::min(whole + 1, path.size() - 1));
    const double rest = place - static_cast<double>(whole);
    std::vector<Spot> part = path;
    part.resize(whole + 1);
    part.push_back({std::lerp(from.x, to.x, rest), std::lerp(from.y, to.y, rest)});
    return part;
}

} // namespace

Mime::Mime(Studio& studio, Hand& hand) : studio_(studio), controls_(studio.controls()), hand_(hand) {
    connect(controls_.stage, &Stage::painted, this, [this](Canvas& canvas) {
        if (!carriedAlong_.empty())
            paintDrag(canvas, carried_, carriedAlong_);
    });
}

void Mime::advance(Duration elapsed) {
    if (intoBeat_ == 0s)
        from_ = hand_.tip();
    intoBeat_ += elapsed;
    const Beat& beat = beats_.front();
    const bool isOver = intoBeat_ >= beat.length;
    beat.show(isOver ? 1 : 1.0 * intoBeat_ / beat.length);
    if (isOver) {
        beats_.pop_front();
        intoBeat_ = 0s;
    }
}

void Mime::wait(Duration time) {
    beats_.push_back({time, [](double) {}});
}

void Mime::act(const Command& command) {
    std::visit(Overloaded{
                   [this](const Gesture& gesture) { actGesture(gesture); },
                   [this](const command::Count& count) { actCount(count); },
                   [this](const command::Done& done) { actDone(done); },
                   [this](const command::AcceptGuess&) { actFinish(Finish::Guess); },
                   [this](const command::Start& start) { actStart(start); },
                   [this](const command::Click& click) { tap(onStage(Spot::of(click.at), {})); },
                   [this](const command::Seek& seek) { tap(onTimeline(seek.tick)); },
                   [this](const command::Rewind& rewind) { actRewind(rewind.event); },
                   [this](const command::Teach&) { tap(studio_.transport().showButton()); },
                   [this](const command::CopyRules& copy) {
                       tap(onShelf(copy.from));
                       tap(onShelf(copy.to));
                   },
                   [this](const auto& other) {
                       if constexpr (requires { other.rule; })
                           actOnCard(other.rule);
                   },
               },
               command);
}

void Mime::actImagine(const Trigger& trigger, Lack lack) {
    const Session& session = studio_.document().session();
    const auto isWanted = [&](const Prospect& prospect) { return prospect.imagine.trigger == trigger; };
    const QPushButton* lacking = controls_.missing->buttonFor(lack);
    if (lacking->isVisible() && anyOf(prospects(session.rules(), session.world(), lack), isWanted)) {
        tap(lacking);
        return;
    }
    tap(studio_.transport().whenButton());
    then([this, trigger] {
        controls_.causes->offer(*studio_.transport().whenButton(), trigger);
        keepOnTop();
    });
    wait(3 * glanceTime);
    tap(controls_.causes->okButton());
}

void Mime::actGesture(const Gesture& gesture) {
    std::visit(Overloaded{
                   [this](const gesture::Drag& drag) {
                       const bool stops = drag.path.size() < 2;
                       takeTool(stops ? ToolId::Stop : ToolId::Move);
                       if (stops)
                           tap(onStage(thingWith(drag.object)));
                       else
                           carry(thingWith(drag.object), drag.path);
                   },
                   [this](const gesture::Put& put) {
                       const Thing thing = thingWith(put.object);
                       takeTool(ToolId::Put);
                       carry(thing, {Spot::of(thing.cell()), Spot::of(put.at)});
                   },
                   [this](const gesture::Delete& removal) { use(ToolId::Delete, removal.object); },
                   [this](const gesture::Pace& pace) { use(pace.percent < 0 ? ToolId::Slower : ToolId::Faster, pace.object); },
                   [this](const gesture::All& all) { use(ToolId::All, all.object); },
                   [this](const gesture::Dice& dice) { use(ToolId::Dice, dice.object); },
                   [this](const gesture::Turn& turn) {
                       const Thing thing = thingWith(turn.object);
                       takeTool(ToolId::Turn);
                       carry(thing, {Spot::of(thing.cell()), Spot::of(thing.cell() + turn.facing)});
                   },
                   [this](const gesture::Attach& attach) {
                       const Thing thing = thingWith(attach.object);
                       takeTool(ToolId::Attach);
                       carry(thing, {Spot::of(thing.cell()), Spot::of(thingWith(attach.to).cell())});
                   },
                   [this](const gesture::Add& add) {
                       takeTool(ToolId::Add);
                       takeKind(add.kind);
                       tap(onStage(Spot::of(add.at), studio_.document().game().kind(add.kind).size));
                   },
                   [this](const gesture::Change& change) {
                       takeTool(ToolId::Change);
                       takeKind(change.kind);
                       tap(onStage(thingWith(change.object)));
                   },
                   [this](const gesture::Count&) { tap(controls_.tools->buttonFor(ToolId::Count)); },
                   [this](const gesture::Win&) { tap(controls_.tools->winButton()); },
                   [this](const gesture::Lose&) { tap(controls_.tools->loseButton()); },
               },
               gesture);
}

void Mime::actCount(const command::Count& count) {
    const QWidget* button = controls_.tools->buttonFor(ToolId::Count);
    tap(button);
    then([this, count, button] {
        controls_.counting->offer(count, studio_.document().session().shownRules().game(), *button);
        keepOnTop();
    });
    wait(2 * glanceTime);
    tap(controls_.counting->okButton());
    if (count.object != ObjectId::None) {
        then([this, count] { studio_.draft().pickCount(count); });
        tap(onStage(thingWith(count.object)));
    }
}

void Mime::actDone(const command::Done& done) {
    if (done.widen) {
        tap(controls_.answer->widenBox());
        then([this] { studio_.draft().setWiden(true); });
    }
    if (done.stance != Stance::Here) {
        tap(controls_.answer->buttonFor(done.stance));
        then([this, done] { studio_.draft().setStance(done.stance); });
    }
    const bool repeats = done.repeat && studio_.draft().outcomeOf(Finish::KeepGoing) != nullptr;
    actFinish(repeats ? Finish::KeepGoing : Finish::Once);
}

void Mime::actFinish(Finish finish) {
    then([this, finish] { studio_.draft().consider(finish); });
    wait(glanceTime);
    tap(controls_.answer->buttonFor(finish));
}

void Mime::actStart(const command::Start& start) {
    if (start.level && *start.level < studio_.document().game().levels.size())
        tap([this, level = *start.level] { return controls_.shelf->mapTo(&studio_, QPointF(controls_.shelf->revealLevel(level))); });
    then([this] { hand_.forgetKeys(); });
}

void Mime::actRewind(EventId event) {
    const Session& session = studio_.document().session();
    if (const std::optional<Mark> last = session.lastEvent(); last && last->id == event)
        tap(studio_.transport().wrongButton());
    else if (const std::optional<Recollection> past = session.timeline().recall(event))
        tap(onTimeline(past->tick));
}

void Mime::actOnCard(RuleId rule) {
    if (const RuleCard* card = controls_.cards->reveal(rule))
        tap(card);
}

void Mime::then(std::function<void()> deed) {
    beats_.push_back({0s, [deed = std::move(deed)](double) { deed(); }});
}

void Mime::reach(const Target& target) {
    beats_.push_back({reachTime, [this, target](double passed) {
                          const double eased =
                              QEasingCurve(QEasingCurve::InOutCubic).valueForProgress(passed);
                          hand_.moveTip(from_ + ((target() - from_) * eased));
                      }});
}

void Mime::tap(const Target& target) {
    reach(target);
    beats_.push_back({tapTime, [this](double passed) { hand_.setPressed(passed < 1); }});
}

void Mime::tap(const QWidget* widget) {
    if (widget->isVisible() || controls_.counting->isAncestorOf(widget) || controls_.causes->isAncestorOf(widget))
        tap([this, widget] { return widget->mapTo(&studio_, QRectF(widget->rect()).center()); });
}

void Mime::takeTool(ToolId tool) {
    if (studio_.draft().tool() == tool)
        return;
    tap(controls_.tools->buttonFor(tool));
    then([this, tool] { studio_.draft().pickTool(tool); });
}

void Mime::use(ToolId tool, ObjectId object) {
    takeTool(tool);
    if (object != ObjectId::None)
        tap(onStage(thingWith(object)));
}

void Mime::keepOnTop() {
    hand_.raise();
    hand_.setFocus();
}

void Mime::takeKind(KindId kind) {
    if (studio_.draft().kind() == kind)
        return;
    tap(onShelf(kind));
    then([this, kind] { studio_.draft().pickKind(kind); });
}

void Mime::carry(const Thing& thing, const std::vector<Spot>& path) {
    reach(onStage(thing));
    beats_.push_back({carryTime, [this, thing, path](double passed) {
                          carried_ = thing;
                          carriedAlong_ = partOf(path, passed);
                          hand_.moveTip(onStage(carriedAlong_.back(), thing.size)());
                          hand_.setPressed(passed < 1);
                          if (passed >= 1)
                              carriedAlong_.clear();
                          controls_.stage->update();
                      }});
}

Thing Mime::thingWith(ObjectId id) const {
    const Question* question = studio_.document().question();
    if (const Trace* trace = question ? findIf(question->sketch.traces(), [&](const Trace& one) { return one.before.id == id; }) : nullptr)
        return trace->after;
    return studio_.document().session().world().find(id).value_or(Object{}).thing();
}

Mime::Target Mime::onShelf(KindId kind) const {
    return [this, kind] { return controls_.shelf->mapTo(&studio_, QPointF(controls_.shelf->reveal(kind))); };
}

Mime::Target Mime::onTimeline(std::int64_t tick) const {
    return [this, tick] { return controls_.timeline->mapTo(&studio_, controls_.timeline->pointOf(tick)); };
}

Mime::Target Mime::onStage(Spot at, Size size) const {
    return [this, at, size] {
        return controls_.stage->mapTo(&studio_, controls_.stage->view().rectOf(at, size).center());
    };
}

} // namespace understudy
