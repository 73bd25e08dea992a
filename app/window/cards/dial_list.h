#pragma once

#include "app/window/answer/number_box.h"
#include "app/window/studio/document.h"
#include "learning/teaching/dials.h"

namespace understudy {

/// A rule's numbers, to change in place.
class DialList : public QWidget {
    Q_OBJECT

public:
    DialList(RuleId rule, Document& document);

    /// If only the values are new the boxes stay, since the maker's finger may still be on one.
    void setDials(const std::vector<Dial>& dials);
    /// Null if there is no such dial.
    NumberBox* boxFor(std::size_t dial) const { return dial < boxes_.size() ? boxes_.at(dial) : nullptr; }

private:
    void addRow(std::size_t dial);

    RuleId rule_;
    Document& document_;
    std::vector<Dial> dials_;
    std::vector<NumberBox*> boxes_;
};

} // namespace understudy
