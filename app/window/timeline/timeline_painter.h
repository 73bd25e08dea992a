#pragma once

#include "app/window/timeline/ruler.h"

#include <QPainter>
#include <QPalette>

namespace understudy {

/// Draws the timeline. It lasts for one painting.
class TimelinePainter {
public:
    /// The band at the bottom that stands for the whole of play, once that is more than fits.
    static constexpr int overviewHeight = 11;

    TimelinePainter(QWidget& widget, const Ruler& ruler);

    void track(std::int64_t now, std::int64_t end);
    /// A picture of what it was about: faint if its rule did nothing, and with a red spot if it had none.
    /// `game` is the one that it was played under.
    void mark(const Mark& mark, const Game& game, bool chosen);
    /// For a mark that is not worth a picture.
    void speck(std::int64_t tick);
    void playhead(std::int64_t now);
    void overview(std::int64_t end);
    void note(const QString& text);

private:
    void picture(const Mark& mark, const Game& game, const QRect& place);
    double middle() const { return (rect_.height() - overviewHeight + 7) / 2; }

    QPainter painter_;
    QPalette palette_;
    QRectF rect_;
    const Ruler& ruler_;
};

} // namespace understudy
