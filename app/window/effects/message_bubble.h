#pragma once

#include <QLabel>

namespace understudy {

/// A game's messages, as plain text at the top of the stage. Clicks pass through it.
class MessageBubble : public QLabel {
    Q_OBJECT

public:
    /// It begins hidden.
    explicit MessageBubble(QWidget* stage);

    /// One to a line. With none it hides.
    void showMessages(const QStringList& messages);
    /// For after the stage has changed its size.
    void takePlace();
};

} // namespace understudy
