#pragma once

#include "app/window/look/choices.h"
#include "app/window/studio/playback.h"

namespace understudy {

/// What pops up from a mark on the timeline: "Show what should happen", and "Why?" with its answer.
class EventMenu : public QObject {
    Q_OBJECT

public:
    EventMenu(Document& document, Playback& playback, QWidget& anchor);

    static Choices::Entry rewindEntry();
    static Choices::Entry whyEntry();

    /// Opens over `x` in the anchor. It is about the first of the marks, and offers the others.
    void open(const std::vector<Mark>& marks, double x);

Q_SIGNALS:
    /// "Why?" has named this rule.
    void ruleNamed(understudy::RuleId rule);

private:
    void offer(EventId event);
    void offerOthers(EventId event);
    void sayWhy(const Recollection& past, EventId event);
    void addRewind(Choices& choices, EventId event);
    void popUp(Choices& choices) const;

    Document& document_;
    Playback& playback_;
    QWidget& anchor_;
    std::vector<Mark> marks_;
    double x_ = 0;
};

} // namespace understudy
