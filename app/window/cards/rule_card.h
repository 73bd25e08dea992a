#pragma once

#include "app/window/cards/card_source.h"
#include "app/window/cards/dial_list.h"
#include "app/window/cards/example_list.h"
#include "app/window/cards/offer_list.h"
#include "app/window/cards/reading_list.h"
#include "app/window/look/sentence_label.h"
#include "learning/teaching/cards/doubts.h"

#include <QBoxLayout>
#include <QFrame>
#include <QPushButton>
#include <QVariantAnimation>
#include <array>

namespace understudy {

/// One rule as a sentence, with whatever the learner wants to ask about it. Its other readings, numbers and
/// examples fold out.
class RuleCard : public QFrame {
    Q_OBJECT

public:
    RuleCard(RuleId rule, Document& document);

    const Card& card() const { return card_; }
    /// Shows the rule's words as they are now. If it has changed, the rest waits for `complete`.
    void follow(const Rule& rule);
    bool isComplete() const { return complete_; }
    /// Runs the learner, if that is still to be done.
    void complete();
    /// Unfolds the control that gives the command, and returns it. Null if there is none.
    QWidget* unfoldTo(const Command& command);

    /// A fresh card is highlighted, says what has changed if there are words for that, and makes its offers
    /// without being unfolded.
    void setFresh(bool fresh, const Sentence& news);
    /// It stays until it is answered or the rule changes.
    void raiseDoubt(const Doubt& doubt);
    /// Lights up for a moment.
    void flash();
    bool isLit() const { return light_.state() == QAbstractAnimation::Running; }

Q_SIGNALS:
    /// The kinds that it covers while the mouse is over it; then none.
    void pointedAt(const std::vector<understudy::KindId>& kinds);
    void unfolded();

protected:
    void paintEvent(QPaintEvent* event) override;
    void enterEvent(QEnterEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    struct Drawer {
        QPushButton* fold;
        QWidget* content;
    };

    std::array<Drawer, 3> drawers() const;
    QLayout* makeButtons();
    QWidget* controlFor(const Command& command) const;
    void choose(const Sentence& reading);
    void closeOtherDrawers(const QWidget* opened);
    void showOffers();

    Document& document_;
    Card card_;
    CardSource source_;
    bool complete_ = false;
    bool fresh_ = false;
    QVariantAnimation light_;

    SentenceLabel* words_ = new SentenceLabel;
    SentenceLabel* news_ = new SentenceLabel("hint");
    QVBoxLayout* doubt_;
    OfferList* offers_;
    ReadingList* readings_ = new ReadingList;
    DialList* dials_;
    ExampleList* examples_;
    QPushButton* readingsFold_;
    QPushButton* dialsFold_;
    QPushButton* examplesFold_;
    QPushButton* forget_;
    QPushButton* dub_;
};

} // namespace understudy
