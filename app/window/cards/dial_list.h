#pragma once

#include "app/window/studio/document.h"
#include "learning/teaching/cards/dials.h"

#include <QWidget>

namespace understudy {

/// A rule's numbers and choices, to change in place.
class DialList : public QWidget {
    Q_OBJECT

public:
    DialList(RuleId rule, Document& document);

    /// If only the values are new the boxes stay, since the maker's finger may still be on one.
    void setDials(const std::vector<Dial>& dials);
    /// A `NumberBox` or, for a choice, a `QComboBox`. Null if there is no such dial.
    QWidget* boxFor(std::size_t dial) const { return dial < boxes_.size() ? boxes_.at(dial) : nullptr; }

private:
    void addRow(std::size_t dial);
    QWidget* makeBox(std::size_t dial);
    void showValue(std::size_t dial);
    void turn(std::size_t dial, double value);

    RuleId rule_;
    Document& document_;
    std::vector<Dial> dials_;
    std::vector<QWidget*> boxes_;
};

} // namespace understudy
