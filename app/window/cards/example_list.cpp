#include "app/window/cards/example_list.h"

#include "app/window/look/controls.h"
#include "app/window/look/sentence_label.h"
#include "app/window/look/theme.h"
#include "app/window/look/words.h"

namespace understudy {

ExampleList::ExampleList(RuleId rule, Document& document) : rule_(rule), document_(document) {
    makeColumn(this, {.gap = 4})->setContentsMargins(0, 0, 0, 6);
}

void ExampleList::setExamples(const std::vector<CardExample>& examples) {
    clearLayout(layout());
    buttons_.clear();
    for (std::size_t number = 0; number < examples.size(); ++number)
        layout()->addWidget(makeEntry(examples.at(number), number + 1));
}

ExampleList::Buttons ExampleList::buttonsFor(DemonstrationId example) const {
    return example == DemonstrationId::None && !buttons_.isEmpty() ? buttons_.last()
                                                                   : buttons_.value(example);
}

QWidget* ExampleList::makeEntry(const CardExample& example, std::size_t number) {
    QPushButton* again = makeButton(tr("Show again"), "show-again", "quiet");
    QPushButton* remove = makeButton(tr("Remove"), "delete", "quiet");
    remove->setToolTip(tr("Learn the rule again without this example"));
    connect(again, &QPushButton::clicked, this, [this, id = example.id] {
        document_.send(command::ShowAgain{rule_, id});
    });
    connect(remove, &QPushButton::clicked, this, [this, id = example.id] {
        document_.send(command::DropExample{rule_, id});
    });
    buttons_.insert(example.id, {again, remove});
    QHBoxLayout* buttons = makeRow(nullptr, {.gap = 0});
    buttons->addStretch();
    buttons->addWidget(again);
    buttons->addWidget(remove);

    SentenceLabel* words = makeSentence(
        example.stands ? example.words
                       : say(tr("No longer counts, since you showed otherwise: {0}"), {example.words}),
        document_.game(), "hint");
    words->setInk(example.stands ? QPalette::WindowText : softInk);
    auto* entry = new QFrame;
    setLook(entry, "inset");
    entry->setAccessibleName(tr("Example %1").arg(number));
    QVBoxLayout* column = makeColumn(entry, {.gap = 0});
    column->setContentsMargins(6, 5, 4, 0);
    column->addWidget(words);
    column->addLayout(buttons);
    return entry;
}

} // namespace understudy
