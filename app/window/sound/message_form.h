#pragma once

#include "app/window/sound/remark_popover.h"

#include <QLineEdit>

namespace understudy {

/// Asks for the words of a message.
class MessageForm : public RemarkPopover {
    Q_OBJECT

public:
    MessageForm(const Remark& current, QWidget* parent);

protected:
    QString text() const override { return words_->text().simplified(); }

private:
    QLineEdit* words_ = new QLineEdit;
};

} // namespace understudy
