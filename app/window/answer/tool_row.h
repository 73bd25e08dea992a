#pragma once

#include "app/window/answer/count_popover.h"
#include "app/window/answer/draft.h"
#include "app/window/look/choices.h"

#include <QToolButton>

namespace understudy {

/// A button for each gesture. Most pick a tool for the stage; Count, Win, Lose, Sound and Message need none.
/// The rarer tools share one button, More.
class ToolRow : public QWidget {
    Q_OBJECT

public:
    ToolRow(Document& document, Draft& draft, CountPopover& popover);

    /// What More lists: one for each of `rareTools`, and then Message.
    static QList<Choices::Entry> rareEntries();

    QAbstractButton* buttonFor(ToolId tool) const;
    QAbstractButton* winButton() const { return win_; }
    QAbstractButton* loseButton() const { return lose_; }
    QAbstractButton* soundButton() const { return sound_; }
    QAbstractButton* moreButton() const { return more_; }

private:
    QToolButton* addButton(const QString& text, const QString& icon, const QString& tip);
    void showTool();
    void offerMore();
    void toggleCount();
    void win();
    void askForRemark(Remark::Form form, QWidget& anchor);

    Document& document_;
    Draft& draft_;
    CountPopover& popover_;
    /// By `ToolId`, for the tools that have one each.
    std::vector<QToolButton*> tools_;
    QToolButton* more_ = nullptr;
    QToolButton* win_ = nullptr;
    QToolButton* lose_ = nullptr;
    QToolButton* sound_ = nullptr;
};

} // namespace understudy
