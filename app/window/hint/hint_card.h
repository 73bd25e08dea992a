#pragma once

#include "app/window/look/sentence_label.h"

#include <QFrame>
#include <QProgressBar>
#include <QPushButton>

namespace understudy {

/// A hint's words, along the top or the bottom of a stage.
class HintCard : public QFrame {
    Q_OBJECT

public:
    struct Words {
        QString headline;
        QString detail;
        bool isThinking = false;
        bool offersRestart = false;
    };

    /// It begins hidden.
    explicit HintCard(QWidget& stage);

    void present(const Words& words, Qt::Edge edge);
    /// From 0 to 1.
    void setProgress(double share) { progress_->setValue(qRound(share * progress_->maximum())); }

Q_SIGNALS:
    void restartWanted();
    void dismissed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void takePlace();

    Qt::Edge edge_ = Qt::BottomEdge;
    SentenceLabel* headline_ = new SentenceLabel("headline");
    SentenceLabel* detail_ = new SentenceLabel("hint");
    QProgressBar* progress_ = new QProgressBar;
    QPushButton* restart_;
};

} // namespace understudy
