#pragma once

#include "app/window/editor/board_actions.h"
#include "app/window/look/sentence_label.h"

#include <QFrame>

namespace understudy {

/// The tools above the board, with the buttons that go with the one in hand, and a line on how to use it. A
/// refusal takes that line's place until the next change.
class DrawingBar : public QFrame {
    Q_OBJECT

public:
    DrawingBar(const DrawingDesk& desk, const BoardActions& actions);

private:
    void refresh();

    const DrawingDesk& desk_;
    const BoardActions& actions_;
    SentenceLabel* hint_ = new SentenceLabel("headline");
};

} // namespace understudy
