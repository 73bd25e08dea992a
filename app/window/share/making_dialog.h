#pragma once

#include "app/window/background_job.h"
#include "app/window/look/task_dialog.h"
#include "app/window/studio/document.h"

#include <QLabel>
#include <QProgressBar>

namespace understudy {

/// Asks where a file goes, has it made on another thread, and then offers to show it.
class MakingDialog : public TaskDialog {
    Q_OBJECT

public:
    struct Product {
        /// The dialog's title, and its main button.
        QString title;
        QString button;
        /// For the file dialog.
        QString filter;
        QString suffix;
        /// What to do with the file once it is made.
        QString advice;
        /// A new one is meant to replace the last.
        bool isOnePerGame = false;
    };
    using Progress = std::function<void(double share)>;
    /// It runs on another thread, and must own all that it reads.
    using Work = std::function<Result<>(const QString& path, const std::stop_token&, const Progress&)>;

    MakingDialog(Product product, const Document& document, QWidget& owner);

protected:
    /// Call it once, with the widgets that come before the file is made.
    void present(QWidget* form);
    QPushButton& mainButton() const { return *make_; }
    virtual Work work() const = 0;

private:
    void askWhere();
    void make(const QString& chosen);
    void showMade(const QString& path);

    Product product_;
    QString suggestion_;
    QWidget* form_ = nullptr;
    QProgressBar* progress_ = new QProgressBar;
    QPushButton* make_;
    BackgroundJob job_;
};

/// Plain text that wraps.
QLabel* makeParagraph(const QString& text, const char* look = "");

} // namespace understudy
