#pragma once

#include "app/window/answer/draft.h"
#include "app/window/look/choices.h"
#include "app/window/stage/stage.h"
#include "core/model/fixed.h"

namespace understudy {

/// What the tools work on.
struct Bench {
    Document& document;
    Draft& draft;
    Stage& stage;
};

/// One way of showing something with the mouse. A tool lives only while a question is open and unchanged,
/// so sending a gesture is the last thing that it does. Points are in the stage's pixels.
class Tool : public QObject {
    Q_OBJECT

public:
    explicit Tool(Bench bench) : bench_(bench) {}

    /// How to use it, in a line or two.
    virtual Sentence hint() const = 0;
    virtual void press(QPointF /*point*/) {}
    virtual void drag(QPointF /*point*/) {}
    virtual void release(QPointF point) = 0;
    /// `pointer` is where the mouse is, if it is over the stage.
    virtual void paint(Canvas& canvas, std::optional<QPointF> pointer) const = 0;

protected:
    const Question& question() const { return *bench_.document.question(); }
    const Game& game() const { return question().rules.game(); }
    Draft& draft() const { return bench_.draft; }
    std::optional<KindId> pickedKind() const { return bench_.draft.kind(); }
    const command::Count& pickedCount() const { return bench_.draft.count(); }
    bool hasGuess() const { return bench_.draft.guessed() != nullptr; }
    Viewport view() const { return bench_.stage.view(); }
    void send(const Command& command) { bench_.document.send(command); }
    void sweep(const std::vector<Gesture>& gestures) { bench_.document.sweep(gestures); }

    virtual std::vector<Thing> stackAt(QPointF point) const;
    /// Null unless the answer has touched the thing.
    const Trace* traceOf(const Thing& thing) const;
    /// Frames and names the thing that a click would take.
    void paintTarget(Canvas& canvas, const Thing& thing) const;
    /// Lets the maker say which of several stacked things they mean. Of just one, it does not ask.
    void askWhich(const std::vector<Thing>& stack, QPointF point,
                  const std::function<void(const Thing&)>& then);
    /// Asks something at a point of the stage, once `fill` has added the answers.
    void ask(const QString& heading, QPointF point, const std::function<void(Choices&)>& fill);

private:
    Bench bench_;
};

} // namespace understudy
