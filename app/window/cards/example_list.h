#pragma once

#include "app/window/studio/document.h"
#include "learning/teaching/cards/cards.h"

#include <QMap>
#include <QWidget>

namespace understudy {

/// What a rule was learned from. Each example can be shown again or removed.
class ExampleList : public QWidget {
    Q_OBJECT

public:
    ExampleList(RuleId rule, Document& document);

    struct Buttons {
        QWidget* showAgain = nullptr;
        QWidget* remove = nullptr;
    };

    void setExamples(const std::vector<CardExample>& examples);
    /// Given none, the newest's. Null if there is no such example.
    Buttons buttonsFor(DemonstrationId example) const;

private:
    QWidget* makeEntry(const CardExample& example, std::size_t number);

    RuleId rule_;
    Document& document_;
    QMap<DemonstrationId, Buttons> buttons_;
};

} // namespace understudy
