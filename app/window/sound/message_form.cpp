#include "app/window/sound/message_form.h"

#include "app/window/look/words.h"
#include "core/model/limits.h"

namespace understudy {

MessageForm::MessageForm(const Remark& current, QWidget* parent)
    : RemarkPopover(current, tr("What should the game say?"), parent) {
    words_->setAccessibleName(tr("The message"));
    words_->setPlaceholderText(tr("Like: Find the key first!"));
    words_->setMaxLength(static_cast<int>(limits::textLetters));
    words_->setMinimumWidth(420);
    words_->setText(textOf(current.text));
    words_->selectAll();
    column().addWidget(words_);
    addButtons(tr("Say it"), tr("No message"));
    setFocusProxy(words_);

    acceptButton().setEnabled(!current.text.empty());
    connect(words_, &QLineEdit::textChanged, this, [this] { acceptButton().setEnabled(!text().isEmpty()); });
}

} // namespace understudy
