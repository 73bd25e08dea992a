#pragma once

#include "app/window/look/sentence_label.h"
#include "app/window/studio/selection.h"

#include <QPushButton>

namespace understudy {

/// Says whose rules are listed, with a way back to all of them and a way to copy them to another kind.
class SelectionHeader : public QWidget {
    Q_OBJECT

public:
    SelectionHeader(Document& document, Selection& selection);

    QPushButton* copyButton() const { return copy_; }

private:
    void refresh();
    void offerCopy();

    Document& document_;
    Selection& selection_;
    SentenceLabel* heading_ = new SentenceLabel("section");
    QPushButton* all_;
    QPushButton* copy_;
};

} // namespace understudy
