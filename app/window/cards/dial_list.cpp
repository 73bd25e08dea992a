#include "app/window/cards/dial_list.h"

#include "app/window/look/controls.h"
#include "app/window/look/sentence_label.h"
#include "app/window/look/words.h"

namespace understudy {

DialList::DialList(RuleId rule, Document& document) : rule_(rule), document_(document) {
    makeColumn(this, {.gap = 4})->setContentsMargins(0, 0, 0, 6);
}

void DialList::setDials(const std::vector<Dial>& dials) {
    const bool areSame = std::ranges::equal(dials, dials_, {}, &Dial::label, &Dial::label);
    dials_ = dials;
    if (!areSame) {
        // A box that loses the focus says that it is settled.
        for (NumberBox* box : std::exchange(boxes_, {}))
            box->disconnect(this);
        clearLayout(layout());
        for (std::size_t dial = 0; dial < dials.size(); ++dial)
            addRow(dial);
    }
    for (std::size_t dial = 0; dial < dials.size(); ++dial) {
        boxes_.at(dial)->setRange(dials.at(dial).least, dials.at(dial).most, dials.at(dial).decimals);
        boxes_.at(dial)->setValue(dials.at(dial).value);
        dials_.at(dial).value = boxes_.at(dial)->value();
    }
}

void DialList::addRow(std::size_t dial) {
    const Sentence& label = dials_.at(dial).label;
    auto* box = new NumberBox(textOf(label));
    boxes_.push_back(box);
    connect(box, &NumberBox::settled, this, [this, dial, box] {
        if (box->value() != dials_.at(dial).value &&
            !document_.send(command::Tune{rule_, dial, box->value()}))
            box->setValue(dials_.at(dial).value);
    });
    auto* whole = new QWidget;
    QHBoxLayout* row = makeRow(whole);
    row->addWidget(makeSentence(label, document_.game(), "hint"), 1);
    row->addWidget(box);
    layout()->addWidget(whole);
}

} // namespace understudy
