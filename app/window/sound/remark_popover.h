#pragma once

#include "app/window/studio/document.h"

#include <QBoxLayout>
#include <QFrame>
#include <QPointer>
#include <QPushButton>

namespace understudy {

/// Asks for a sound or a message, in a card that hangs from a button. Unlike a pop-up, it stays while a file
/// is fetched to drop on it. It deletes itself once closed.
class RemarkPopover : public QFrame {
    Q_OBJECT

public:
    /// Opens the one for the remark's form, in place of any other. If the remark has text, it begins with
    /// that, and offers to take it away.
    static RemarkPopover* open(const Remark& current, Document& document, QWidget& anchor);

Q_SIGNALS:
    /// With no text, there is to be none.
    void chosen(const understudy::Remark& remark);

protected:
    RemarkPopover(Remark current, const QString& heading, QWidget* parent);

    virtual QString text() const = 0;
    /// Comes last: adds the buttons under all else.
    void addButtons(const QString& accept, const QString& remove);
    QVBoxLayout& column() const { return *column_; }
    QPushButton& acceptButton() const { return *accept_; }

    void keyPressEvent(QKeyEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void hangFrom(const QWidget& anchor);
    void choose(const QString& text);

    Remark current_;
    QVBoxLayout* column_;
    QPushButton* accept_ = nullptr;
    QPointer<QWidget> formerFocus_;
};

} // namespace understudy
