#pragma once

#include "app/window/studio/document.h"

#include <QPushButton>

namespace understudy {

/// On a rule's card: adds, changes or takes away the rule's sounds and messages.
class DubButton : public QPushButton {
    Q_OBJECT

public:
    DubButton(RuleId rule, Document& document);

private:
    void offer();
    void ask(std::size_t branch, const Remark& current);
    static QString titleFor(const Remark& current);

    RuleId rule_;
    Document& document_;
};

} // namespace understudy
