#pragma once

#include "app/window/causes/cause_form.h"
#include "app/window/look/sentence_label.h"
#include "app/window/studio/document.h"

#include <QButtonGroup>
#include <QFrame>
#include <QPushButton>

namespace understudy {

/// Lets the maker put a moment together from pictures, and then takes them to it.
class CausePicker : public QFrame {
    Q_OBJECT

public:
    /// It begins hidden.
    CausePicker(Document& document, QWidget* parent);

    /// Opens above `anchor`, filled in with the suggestion if there is one.
    void offer(const QWidget& anchor, const std::optional<Trigger>& suggestion = std::nullopt);
    QAbstractButton* buttonFor(Cause cause) const {
        return causes_->button(static_cast<int>(CauseForm::formOf(cause)));
    }
    QPushButton* okButton() const { return ok_; }

Q_SIGNALS:
    void opened();
    void closed();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QLayout* makeCauseRow();
    QLayout* makeButtonRow();
    void showForm();
    void showWords();

    Document& document_;
    QButtonGroup* causes_ = new QButtonGroup(this);
    CauseForm* form_ = new CauseForm;
    SentenceLabel* words_ = new SentenceLabel;
    QPushButton* ok_;
};

} // namespace understudy
