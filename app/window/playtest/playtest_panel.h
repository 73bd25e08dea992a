#pragma once

#include "app/window/playtest/bot_forms.h"
#include "app/window/playtest/finding_lists.h"
#include "app/window/playtest/verdict_card.h"
#include "app/window/playtest/verdict_list.h"

#include <QProgressBar>
#include <QScrollArea>

namespace understudy {

/// A playtest's progress and report. It does no work while it is hidden.
class PlaytestPanel : public QWidget {
    Q_OBJECT

public:
    /// `seeing` is the action that shows what the bots see.
    PlaytestPanel(Document& document, PlaytestRun& run, QAction& seeing);

    const VerdictCard& card() const { return *card_; }
    const SightingList& sightings() const { return *sightings_; }
    const IdleRuleList& idleRules() const { return *idleRules_; }
    const WatchForm& watchForm() const { return *watchForm_; }
    void focusOnButton() { button_->setFocus(); }

Q_SIGNALS:
    void closeWanted();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeHeading() const;
    QWidget* makeStatus();
    QWidget* makeReport(QAction& seeing);
    void addFold(QVBoxLayout& column, const QString& text, QWidget* folded);
    void refresh();
    void showStatus();
    void showLacks();
    void followLevel();

    const Document& document_;
    PlaytestRun& run_;
    bool wasRunning_ = false;
    std::optional<std::size_t> level_;
    QFrame* statusBox_ = new QFrame;
    SentenceLabel* status_ = new SentenceLabel;
    QProgressBar* progress_ = new QProgressBar;
    QPushButton* button_;
    QScrollArea* scroller_ = nullptr;
    QLabel* lacks_;
    VerdictList* verdicts_;
    VerdictCard* card_;
    SightingList* sightings_;
    IdleRuleList* idleRules_;
    WatchForm* watchForm_;
};

} // namespace understudy
