#pragma once

#include "app/window/studio/document.h"
#include "learning/teaching/cards.h"

#include <QFrame>

namespace understudy {

/// One rule as a sentence, with its other readings, "Show again" and "Forget".
class RuleCard : public QFrame {
    Q_OBJECT

public:
    RuleCard(Card card, Document& document);

    const Card& card() const { return card_; }

Q_SIGNALS:
    /// The kinds that it covers while the mouse is over it; then none.
    void pointedAt(const std::vector<understudy::KindId>& kinds);

protected:
    void enterEvent(QEnterEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    QWidget* makeReadings();
    QLayout* makeButtons(QWidget* readings);

    Card card_;
    Document& document_;
};

} // namespace understudy
