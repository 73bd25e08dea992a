#pragma once

#include "app/window/answer/count_popover.h"
#include "app/window/answer/draft.h"

#include <QToolButton>

namespace understudy {

/// A button for each gesture. Most pick a tool for the stage; Count, Win and Lose need none.
class ToolRow : public QWidget {
    Q_OBJECT

public:
    ToolRow(Document& document, Draft& draft, CountPopover& popover);

    QAbstractButton* buttonFor(ToolId tool) const { return tools_->button(static_cast<int>(tool)); }
    QAbstractButton* countButton() const { return count_; }
    QAbstractButton* winButton() const { return win_; }
    QAbstractButton* loseButton() const { return lose_; }

private:
    QToolButton* addButton(const QString& text, const QString& icon, const QString& tip);
    void addTool(ToolId tool, const QString& text, const QString& icon, const QString& tip);
    void toggleCount();
    void win();

    Document& document_;
    CountPopover& popover_;
    QButtonGroup* tools_ = new QButtonGroup(this);
    QToolButton* count_ = nullptr;
    QToolButton* win_ = nullptr;
    QToolButton* lose_ = nullptr;
};

} // namespace understudy
