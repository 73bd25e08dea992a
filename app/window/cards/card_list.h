#pragma once

#include "app/window/cards/rule_card.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPointer>
#include <QPushButton>
#include <QScrollArea>

namespace understudy {

/// A card for each rule, oldest first. Those that say "nothing happens" are folded away at the end.
class CardList : public QWidget {
    Q_OBJECT

public:
    explicit CardList(Document& document);

    /// Scrolls to the rule's card, and returns it. Null if there is no such rule.
    RuleCard* reveal(RuleId rule);

Q_SIGNALS:
    void pointedAt(const std::vector<understudy::KindId>& kinds);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    RuleCard* reuseOrMake(Card card);
    void highlight(const std::vector<RuleId>& rules);
    void scrollToNews();

    Document& document_;
    std::vector<RuleCard*> cards_;
    /// The card to keep in view while the list settles, until the maker scrolls.
    QPointer<RuleCard> news_;
    QLabel* empty_;
    QVBoxLayout* loud_;
    QWidget* quiet_ = new QWidget;
    QPushButton* quietFold_;
    QScrollArea* scroller_;
};

} // namespace understudy
