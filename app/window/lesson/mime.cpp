#include "app/window/lesson/mime.h"

#include "app/window/tools/move_tool.h"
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
                   [this](const command::Done& done) {
                       const bool repeats = done.repeat && studio_.draft().outcomeOf(Finish::KeepGoing);
                       actDone(repeats ? Finish::KeepGoing : Finish::Once, done.widen);
                   },
                   [this](const command::AcceptGuess&) { actDone(Finish::Guess, false); },
                   [this](const command::Choose& choose) { actOnCard(choose.rule); },
                   [this](const command::Start&) { then([this] { hand_.forgetKeys(); }); },
                   [](const auto&) {},
               },
               command);
}

void Mime::actOnLack(Lack lack) { tap(controls_.missing->buttonFor(lack)); }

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
                   [this](const gesture::Delete& removal) {
                       takeTool(ToolId::Delete);
                       tap(onStage(thingWith(removal.object)));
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
                   [this](const gesture::Count&) { tap(controls_.tools->countButton()); },
                   [this](const gesture::Win&) { tap(controls_.tools->winButton()); },
                   [this](const gesture::Lose&) { tap(controls_.tools->loseButton()); },
               },
               gesture);
}

void Mime::actCount(const command::Count& count) {
    tap(controls_.tools->countButton());
    then([this, count] {
        controls_.counting->offer(count, studio_.document().session().shownRules().game(),
                                  *controls_.tools->countButton());
        hand_.raise();
        hand_.setFocus();
    });
    wait(2 * glanceTime);
    tap(controls_.counting->okButton());
}

void Mime::actDone(Finish finish, bool widen) {
    if (widen) {
        tap(controls_.answer->widenBox());
        then([this] { studio_.draft().setWiden(true); });
    }
    then([this, finish] { studio_.draft().consider(finish); });
    wait(glanceTime);
    tap(controls_.answer->buttonFor(finish));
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
    if (widget->isVisible() || controls_.counting->isAncestorOf(widget))
        tap([this, widget] { return widget->mapTo(&studio_, QRectF(widget->rect()).center()); });
}

void Mime::takeTool(ToolId tool) {
    if (studio_.draft().tool() == tool)
        return;
    tap(controls_.tools->buttonFor(tool));
    then([this, tool] { studio_.draft().pickTool(tool); });
}

void Mime::takeKind(KindId kind) {
    tap([this, kind] { return controls_.shelf->mapTo(&studio_, QPointF(controls_.shelf->reveal(kind))); });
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
    const Object object = studio_.document().session().world().find(id).value_or(Object{});
    return static_cast<const Thing&>(object);
}

Mime::Target Mime::onStage(Spot at, Size size) const {
    return [this, at, size] {
        return controls_.stage->mapTo(&studio_, controls_.stage->view().rectOf(at, size).center());
    };
}

} // namespace understudy
