#pragma once

#include "app/window/studio/document.h"
#include "learning/teaching/advice/advice.h"

#include <QLabel>
#include <QPushButton>
#include <array>

namespace understudy {

/// What the game still lacks. A click on each says how to teach it, or asks about it at once.
class MissingStrip : public QWidget {
    Q_OBJECT

public:
    explicit MissingStrip(Document& document);

    /// What a click on the lack asks.
    static QString headingFor(Lack lack);
    /// Hidden unless the game lacks it.
    QPushButton* buttonFor(Lack lack) const { return buttons_.at(static_cast<std::size_t>(lack)); }

private:
    void refresh();
    void offer(Lack lack);

    Document& document_;
    QLabel* caption_;
    /// By `Lack`.
    std::array<QPushButton*, 4> buttons_;
};

} // namespace understudy
