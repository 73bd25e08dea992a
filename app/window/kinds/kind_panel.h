#pragma once

#include "app/window/kinds/kind_form.h"

#include <QFrame>

namespace understudy {

/// All that can be changed about the selected kind. A picture file that is dropped on it becomes its picture.
class KindPanel : public QFrame {
    Q_OBJECT

public:
    KindPanel(Document& document, Selection& selection);

    /// Puts the keyboard in the name.
    void beginRenaming() { form_->beginRenaming(); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* makeFilledPage();
    QWidget* makeEmptyPage();

    Selection& selection_;
    KindActions actions_;
    KindForm* form_;
};

} // namespace understudy
