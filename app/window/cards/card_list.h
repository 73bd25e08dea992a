#pragma once

#include "app/window/cards/rule_card.h"
#include "app/window/cards/selection_header.h"
#include "app/window/studio/playback.h"

#include <QLabel>
#include <QPointer>
#include <QScrollArea>
#include <QTimer>

namespace understudy {

/// A card for each rule, or each of the selected kind's, oldest first. Those that say "nothing happens" are
/// folded away at the end.
class CardList : public QWidget {
    Q_OBJECT

public:
    CardList(Document& document, const Playback& playback, Selection& selection);

    /// Unfolds and scrolls to the rule's card, and returns it. Null if there is no such rule.
    RuleCard* reveal(RuleId rule);
    /// The same for the control on that card which gives the command. Null if there is none.
    QWidget* revealControl(RuleId rule, const Command& command);
    /// Reveals the card, and highlights it.
    void pointOut(RuleId rule);
    QPushButton* copyButton() const { return header_->copyButton(); }

Q_SIGNALS:
    void pointedAt(const std::vector<understudy::KindId>& kinds);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    RuleCard* cardFor(RuleId rule) const;
    bool isSelected(const RuleCard& card) const;
    void refresh();
    RuleCard* makeCard(RuleId rule);
    void arrange();
    void followSelection();
    void completeNext();
    void follow(const Report& report);
    void raiseDoubts(const Report& report);
    void highlight(const std::vector<RuleId>& rules, const Sentence& news = {});
    void scrollToNews();

    Document& document_;
    const Playback& playback_;
    Selection& selection_;
    std::vector<RuleCard*> cards_;
    Doubter doubter_;
    /// Completes one card at a time, so that a game with many rules opens at once.
    QTimer idle_;
    /// The card to keep in view while the list settles, until the maker scrolls.
    QPointer<RuleCard> news_;
    SelectionHeader* header_;
    QLabel* empty_;
    QVBoxLayout* loud_;
    QWidget* quiet_ = new QWidget;
    QPushButton* quietFold_;
    QScrollArea* scroller_;
};

} // namespace understudy
