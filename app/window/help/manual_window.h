#pragma once

#include "app/window/help/manual_page.h"

#include <QLineEdit>
#include <QListWidget>

class QLabel;

namespace understudy {

/// The manual, with its contents and a search, in a window that can stay open beside the studio.
class ManualWindow : public QWidget {
    Q_OBJECT

public:
    /// Brings up the one that belongs to the window, which is made the first time.
    static void showFor(QWidget& window);

private:
    explicit ManualWindow(QWidget& owner);

    void listContents();
    void search();

    ManualPage* page_ = new ManualPage;
    QListWidget* contents_ = new QListWidget;
    QLineEdit* search_ = new QLineEdit;
    QLabel* notFound_;
};

} // namespace understudy
