#pragma once

#include "app/window/look/task_dialog.h"

#include <QLineEdit>
#include <QListWidget>

namespace understudy {

/// The built-in pictures, to search and pick from, and the three ways to have a picture of one's own.
class LibraryDialog : public TaskDialog {
    Q_OBJECT

public:
    /// Opens at once.
    LibraryDialog(const QString& title, QWidget& owner);

Q_SIGNALS:
    /// Whoever takes the picture calls `finishWith`.
    void picked(const understudy::Kind& kind);
    // It has closed by the time that these come.
    void paintWanted();
    void wordsWanted();
    void fileWanted();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLayout* makeGroups();
    void addWay(QPushButton* button, void (LibraryDialog::*wanted)());
    void sift();
    void pick(const QListWidgetItem* item);

    QLineEdit* search_ = new QLineEdit;
    QListWidget* pictures_ = new QListWidget;
    QWidget* noneFound_;
    /// Empty for all.
    QString group_;
};

} // namespace understudy
