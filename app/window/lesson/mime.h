#pragma once

#include "app/window/lesson/hand.h"
#include "app/window/studio/studio.h"

#include <deque>

namespace understudy {

/// Acts out a command with the hand, on the studio's real controls, as a person would give it.
/// It only shows: the command is for the caller to send, once the act is over.
class Mime : public QObject {
    Q_OBJECT

public:
    Mime(Studio& studio, Hand& hand);

    void wait(Duration time);
    void act(const Command& command);
    /// `command::Imagine` does not say which ending it may be meant for.
    void actImagine(const Trigger& trigger, Lack lack);

    bool isActing() const { return !beats_.empty(); }
    void advance(Duration elapsed);

private:
    struct Beat {
        Duration length;
        /// Is told how much of the beat has passed, and 1 last of all.
        std::function<void(double)> show;
    };
    /// A point in the studio. It is asked for each frame, since the layout may change.
    using Target = std::function<QPointF()>;

    void actGesture(const Gesture& gesture);
    void actCount(const command::Count& count);
    void actDone(const command::Done& done);
    void actFinish(Finish finish);
    void actStart(const command::Start& start);
    void actRewind(EventId event);
    void actOnCard(RuleId rule);

    void then(std::function<void()> deed);
    void reach(const Target& target);
    void tap(const Target& target);
    void tap(const QWidget* widget);
    void takeTool(ToolId tool);
    void use(ToolId tool, ObjectId object);
    void keepOnTop();
    void takeKind(KindId kind);
    void carry(const Thing& thing, const std::vector<Spot>& path);

    Thing thingWith(ObjectId id) const;
    Target onShelf(KindId kind) const;
    Target onTimeline(std::int64_t tick) const;
    Target onStage(Spot at, Size size) const;
    Target onStage(const Thing& thing) const { return onStage(Spot::of(thing.cell()), thing.size); }

    Studio& studio_;
    const Studio::Controls& controls_;
    Hand& hand_;
    std::deque<Beat> beats_;
    Duration intoBeat_{};
    /// Where the hand was when this beat began.
    QPointF from_;
    Thing carried_;
    std::vector<Spot> carriedAlong_;
};

} // namespace understudy
