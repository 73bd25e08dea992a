#pragma once

#include "app/window/timeline/bubble.h"
#include "app/window/timeline/event_menu.h"
#include "app/window/timeline/ruler.h"

namespace understudy {

/// The last seconds of play, with a mark for what happened. A drag goes back and forth in time, and a
/// click on a mark opens its menu.
class TimelineBar : public QWidget {
    Q_OBJECT

public:
    /// What a mark is about is said over `surface`, which must come to hold this widget.
    TimelineBar(Document& document, Playback& playback, QWidget& surface);

    /// Where a tick is or, if it is out of view, the nearer end.
    QPointF pointOf(std::int64_t tick) const;
    /// The mark under the pointer, or that the arrow keys have come to.
    const std::optional<Mark>& chosen() const { return chosen_; }

Q_SIGNALS:
    void ruleNamed(understudy::RuleId rule);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    enum class Grip : std::uint8_t { None, Pressed, Scrubbing, Overview };

    const Timeline& timeline() const { return document_.session().timeline(); }
    const Rulebook& rules() const { return document_.session().rules(); }
    std::int64_t now() const { return document_.session().tick(); }
    bool hasOverview() const { return ruler_.first() > 0 || ruler_.last() < timeline().end(); }
    std::optional<std::int64_t> tickFor(const QKeyEvent& event) const;

    void follow();
    void scrubTo(double x);
    void hover(double x);
    void goTo(const std::optional<Mark>& mark);
    void choose(const std::optional<Mark>& mark);

    Document& document_;
    Playback& playback_;
    Ruler ruler_;
    EventMenu menu_;
    Bubble* bubble_;
    std::optional<Mark> chosen_;
    Grip grip_ = Grip::None;
    double pressedAt_ = 0;
};

} // namespace understudy
