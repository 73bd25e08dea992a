#pragma once

#include "app/window/painter/painting.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QToolButton>
#include <functional>

namespace understudy {

/// A painting's frames in a row, with the buttons that add, remove and reorder them.
class FrameStrip : public QWidget {
    Q_OBJECT

public:
    explicit FrameStrip(Painting& painting);

private:
    QToolButton* addButton(const QString& text, const QString& icon, const QString& tip,
                           std::function<void()> act);
    void refresh();

    Painting& painting_;
    QListWidget* frames_ = new QListWidget;
    QHBoxLayout* row_;
    QToolButton* add_ = nullptr;
    QToolButton* copy_ = nullptr;
    QToolButton* earlier_ = nullptr;
    QToolButton* later_ = nullptr;
    QToolButton* delete_ = nullptr;
};

} // namespace understudy
