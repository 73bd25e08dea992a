#pragma once

#include "core/model/kind.h"

#include <QImage>
#include <QObject>

namespace understudy {

/// A picture while it is being painted.
struct Flipbook {
    /// At least one, all of one size and in ARGB32.
    QList<QImage> frames;
    int framesPerSecond = Artwork{}.framesPerSecond;
    /// The frame on the easel.
    int current = 0;

    const QImage& image() const { return frames.at(current); }
    QImage& image() { return frames[current]; }
    bool looksLike(const Flipbook& other) const {
        return frames == other.frames && framesPerSecond == other.framesPerSecond;
    }
};

/// The painter's document. It has a history of its own, and is one step of the game's once it is kept.
class Painting : public QObject {
    Q_OBJECT

public:
    explicit Painting(Flipbook first) : first_(first), kept_(first), shown_(std::move(first)) {}

    const Flipbook& book() const { return shown_; }
    bool isChanged() const { return !shown_.looksLike(first_); }
    bool isBlank() const;

    /// Shows a stroke that is under way, as the current frame. `keep` or `drop` ends it.
    void sketch(const QImage& image);
    /// Makes a step of it, unless it changed nothing.
    void keep();
    void drop() { show(kept_); }

    void turnTo(int frame);
    /// Each of these is one step. A new frame comes after the current one.
    void addFrame();
    void copyFrame();
    void deleteFrame();
    void moveFrame(int by);
    void setRate(int framesPerSecond);
    void flip(Qt::Orientation way);
    void clearFrame();
    void resize(QSize size);

    bool canUndo() const { return !past_.isEmpty(); }
    bool canRedo() const { return !future_.isEmpty(); }
    void undo() { travel(past_, future_); }
    void redo() { travel(future_, past_); }

Q_SIGNALS:
    void changed();

private:
    void show(const Flipbook& book);
    void travel(QList<Flipbook>& from, QList<Flipbook>& to);

    Flipbook first_;
    Flipbook kept_;
    Flipbook shown_;
    QList<Flipbook> past_;
    QList<Flipbook> future_;
};

QImage blankPixels(QSize size);

} // namespace understudy
