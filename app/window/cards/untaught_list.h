#pragma once

#include "app/window/studio/document.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QScrollArea>

namespace understudy {

/// The events that have happened and have no rule. A click on one asks it. Those that would not have paused
/// the game are folded away.
class UntaughtList : public QWidget {
    Q_OBJECT

public:
    explicit UntaughtList(Document& document);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    QWidget* makeEntry(const Occurrence& occurrence);

    Document& document_;
    std::vector<EventId> listed_;
    QVBoxLayout* asking_;
    QWidget* silent_ = new QWidget;
    QPushButton* silentFold_;
    QScrollArea* scroller_;
};

} // namespace understudy
