#pragma once

#include "app/window/share/making_dialog.h"

#include <QRadioButton>

namespace understudy {

/// Saves the maker's own play of this level, or a bot's win of it, as an animated GIF. It opens itself.
class ClipDialog : public MakingDialog {
    Q_OBJECT

public:
    ClipDialog(const Document& document, QWidget& owner);

private:
    Work work() const override;

    Rulebook rules_;
    std::size_t level_;
    Timeline played_;
    QRadioButton* own_ = new QRadioButton;
};

} // namespace understudy
