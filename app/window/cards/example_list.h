#pragma once

#include "app/window/studio/document.h"
#include "learning/teaching/cards.h"

#include <QWidget>

namespace understudy {

/// What a rule was learned from. Each example can be shown again or removed.
class ExampleList : public QWidget {
    Q_OBJECT

public:
    ExampleList(RuleId rule, Document& document);

    void setExamples(const std::vector<CardExample>& examples);

private:
    QWidget* makeEntry(const CardExample& example, std::size_t number);

    RuleId rule_;
    Document& document_;
};

} // namespace understudy
