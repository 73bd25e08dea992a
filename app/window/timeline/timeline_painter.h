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
    /// A disc if a rule acted, a ring if it did nothing, and a diamond if there was none.
    void mark(const Mark& mark, bool chosen);
    void playhead(std::int64_t now);
    void overview(std::int64_t end);
    void note(const QString& text);

private:
    double middle() const { return (rect_.height() - overviewHeight + 4) / 2; }

    QPainter painter_;
    QPalette palette_;
    QRectF rect_;
    const Ruler& ruler_;
};

} // namespace understudy
