#pragma once

#include "learning/teaching/cards/cards.h"

#include <QWidget>

namespace understudy {

/// The other readings, conditions and causes that fit a rule's examples, a button for each.
class ReadingList : public QWidget {
    Q_OBJECT

public:
    ReadingList();

    void setCard(const Card& card, const Game& game);
    /// Each is null if there is no such button.
    QWidget* buttonFor(std::size_t alternative) const {
        return readings_.value(static_cast<qsizetype>(alternative));
    }
    QWidget* confirmButton() const { return confirm_; }

Q_SIGNALS:
    void chosen(const understudy::Sentence& reading);
    void confirmed();

private:
    QWidgetList readings_;
    QWidget* confirm_ = nullptr;
};

} // namespace understudy
