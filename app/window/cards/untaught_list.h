#pragma once

#include "app/window/studio/document.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace understudy {

/// The events that have happened and have no rule. A click on one asks it. Those that would not have paused
/// the game are folded away.
class UntaughtList : public QWidget {
    Q_OBJECT

public:
    explicit UntaughtList(Document& document);

    /// Unfolds and scrolls to the event's entry, and returns it. Null if it is not listed.
    QWidget* reveal(EventId event);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    QWidget* makeEntry(const Occurrence& occurrence);

    Document& document_;
    std::vector<EventId> listed_;
    /// One for each of `listed_`.
    QWidgetList entries_;
    QLabel* heading_;
    QVBoxLayout* asking_;
    QWidget* silent_ = new QWidget;
    QPushButton* silentFold_;
    QScrollArea* scroller_;
};

} // namespace understudy
