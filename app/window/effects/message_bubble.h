#pragma once

#include "app/window/stage/stage.h"

#include <QLabel>

namespace understudy {

/// A game's messages, as plain text at the top of the board. Clicks pass through it.
class MessageBubble : public QLabel {
    Q_OBJECT

public:
    /// It begins hidden.
    explicit MessageBubble(Stage& stage);

    /// One to a line. With none it hides.
    void showMessages(const QStringList& messages);
    /// For after the stage's view has changed.
    void takePlace();

private:
    const Stage& stage_;
};

} // namespace understudy
