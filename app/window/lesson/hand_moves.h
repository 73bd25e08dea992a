#pragma once

#include "app/window/lesson/hand.h"
#include "app/window/look/choices.h"
#include "core/model/fixed.h"

#include <QPointer>
#include <deque>

namespace understudy {

/// What the hand is about to do: a queue of moves, which `advance` plays out.
class HandMoves : public QObject {
    Q_OBJECT

public:
    /// A point in the studio. It is asked for each frame, since the layout may change.
    using Target = std::function<QPointF()>;

    HandMoves(Studio& studio, Hand& hand);
    ~HandMoves() override;
    Q_DISABLE_COPY_MOVE(HandMoves)

    bool isMoving() const { return !beats_.empty(); }
    void advance(Duration elapsed);
    /// Whether the moves that are queued from now on are quick ones.
    void setBrisk(bool brisk) { brisk_ = brisk; }

    void wait(Duration time);
    /// Waits long enough to take in what has just appeared.
    void glance();
    void then(std::function<void()> deed);
    void tap(const Target& target);
    /// Scrolls to it first, if need be.
    void tap(const Thing& thing);
    /// Passes over a widget that is null or, by its turn, hidden or gone.
    void tap(const QWidget* widget);
    void carry(const Thing& thing, const std::vector<Spot>& path);
    /// Draws a line as the player does.
    void draw(const std::vector<Spot>& line);
    /// Puts the hand there at once, since a lesson may move the pointer at every tick.
    void pointAt(Spot spot);
    /// Shows a menu where the hand is, and taps an entry. A real one would take the mouse from the watcher.
    void pick(const QString& heading, const QList<Choices::Entry>& entries, qsizetype picked = 0);
    /// For after something else has been raised.
    void comeToFront();

    Target onStage(Spot at, Size size) const;
    Target onStage(const Thing& thing) const { return onStage(spotOf(thing.position), thing.size); }
    Target onShelf(KindId kind) const;
    Target onLevel(std::size_t level) const;
    Target onTimeline(std::int64_t tick) const;

private:
    struct Beat {
        Duration length;
        /// Is told how much of the beat has passed, and 1 last of all.
        std::function<void(double)> show;
    };

    void move(Duration length, std::function<void(double)> show);
    void bringIntoView(Spot at, Size size) const;
    void reach(const Target& target);
    QPointF middleOf(const QWidget* widget) const;

    Studio& studio_;
    const Studio::Controls& controls_;
    Hand& hand_;
    std::deque<Beat> beats_;
    Duration intoBeat_{};
    bool brisk_ = false;
    /// Where the hand was when this beat began.
    QPointF from_;
    Thing carried_;
    std::vector<Spot> carriedAlong_;
    std::vector<Spot> drawn_;
    QPointer<Choices> menu_;
};

} // namespace understudy
