#include "app/window/cards/dial_list.h"

#include "app/window/answer/number_box.h"
#include "app/window/look/controls.h"
#include "app/window/look/sentence_label.h"
#include "app/window/look/words.h"
#include "app/window/play/key_catcher.h"

#include <QComboBox>
#include <QWheelEvent>

namespace understudy {
namespace {

class ChoiceBox : public QComboBox {
protected:
    // Scrolling the cards past it must not change it.
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

} // namespace

DialList::DialList(RuleId rule, Document& document) : rule_(rule), document_(document) {
    makeColumn(this, {.gap = 4})->setContentsMargins(0, 0, 0, 6);
}

void DialList::setDials(const std::vector<Dial>& dials) {
    const bool areSame = std::ranges::equal(dials, dials_, {}, &Dial::label, &Dial::label);
    dials_ = dials;
    if (!areSame) {
        // A box that loses the focus says that it is settled.
        for (QWidget* box : std::exchange(boxes_, {}))
            box->disconnect(this);
        clearLayout(layout());
        for (std::size_t dial = 0; dial < dials.size(); ++dial)
            addRow(dial);
    }
    for (std::size_t dial = 0; dial < dials.size(); ++dial)
        showValue(dial);
}

void DialList::showValue(std::size_t dial) {
    Dial& shown = dials_.at(dial);
    if (auto* choice = qobject_cast<QComboBox*>(boxes_.at(dial)))
        choice->setCurrentIndex(qRound(shown.value));
    if (auto* number = qobject_cast<NumberBox*>(boxes_.at(dial))) {
        number->setRange(shown.least, shown.most, shown.decimals);
        if (shown.step)
            number->setStep(*shown.step);
        number->setValue(shown.value);
        shown.value = number->value();
    }
}

void DialList::turn(std::size_t dial, double value) {
    if (value != dials_.at(dial).value && !document_.send(command::Tune{rule_, dial, value}))
        showValue(dial);
}

QWidget* DialList::makeBox(std::size_t dial) {
    const QString name = textOf(dials_.at(dial).label);
    if (dials_.at(dial).choices.empty()) {
        auto* number = new NumberBox(name);
        connect(number, &NumberBox::settled, this, [this, dial, number] { turn(dial, number->value()); });
        return number;
    }
    auto* choice = new ChoiceBox;
    choice->setAccessibleName(name);
    choice->setFocusPolicy(Qt::TabFocus);
    letKeepKeys(*choice);
    for (const Sentence& words : dials_.at(dial).choices)
        choice->addItem(textOf(words));
    connect(choice, &QComboBox::activated, this, [this, dial](int index) { turn(dial, index); });
    return choice;
}

void DialList::addRow(std::size_t dial) {
    boxes_.push_back(makeBox(dial));
    auto* whole = new QWidget;
    // A choice's words need the width of the card.
    QBoxLayout* parts = nullptr;
    if (dials_.at(dial).choices.empty())
        parts = makeRow(whole);
    else
        parts = makeColumn(whole, {.gap = 2});
    parts->addWidget(makeSentence(dials_.at(dial).label, document_.game(), "hint"), 1);
    parts->addWidget(boxes_.back());
    layout()->addWidget(whole);
}

} // namespace understudy
