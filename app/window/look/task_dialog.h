#pragma once

#include "app/window/look/sentence_label.h"
#include "core/model/result.h"

#include <QBoxLayout>
#include <QDialog>
#include <QPushButton>

namespace understudy {

/// A window for one job, over a row with Cancel and room to say what went wrong. It deletes itself once
/// closed.
class TaskDialog : public QDialog {
    Q_OBJECT

public:
    TaskDialog(const QString& title, QWidget& owner);

    QVBoxLayout& body() { return *body_; }
    /// At the start of the bottom row.
    void addToFoot(QWidget* widget);
    /// Adds the button that finishes the job, which Enter presses.
    QPushButton* addMainButton(const QString& text, const QString& icon);
    /// Closes if the job was done, and otherwise stays open and says why not.
    void finishWith(const Result<>& outcome);
    /// The job is done, but it stays open: there is nothing left to cancel, and nothing wrong.
    void markDone();
    /// Opens it over its owner's window, with the keyboard at `first`.
    void openAt(QWidget* first);

private:
    QVBoxLayout* body_;
    QHBoxLayout* extras_;
    QHBoxLayout* foot_;
    SentenceLabel* problem_ = new SentenceLabel;
    QPushButton* cancel_;
};

} // namespace understudy
