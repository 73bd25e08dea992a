#pragma once

#include <QFrame>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace understudy {

/// A lesson's caption and progress, with the buttons that pause it and leave it.
class LessonBar : public QFrame {
    Q_OBJECT

public:
    LessonBar();

    void setCaption(const QString& caption) { caption_->setText(caption); }
    void setProgress(int done, int total);
    void setPaused(bool paused);

Q_SIGNALS:
    void pauseToggled();
    void left();

private:
    QPushButton* pause_;
    QLabel* caption_;
    QProgressBar* progress_ = new QProgressBar;
};

} // namespace understudy
