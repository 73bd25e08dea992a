#pragma once

#include "app/window/generate/level_forge.h"
#include "app/window/generate/level_view.h"
#include "app/window/generate/loss_chart.h"

#include <QGridLayout>
#include <QPushButton>
#include <QSpinBox>

namespace understudy {

/// Starts the network's training, and shows what it draws and its losses as it goes.
class TrainingPage : public QWidget {
    Q_OBJECT

public:
    explicit TrainingPage(LevelForge& forge);

Q_SIGNALS:
    void finished();

private:
    QLayout* makeBar();
    void startAfresh();
    void refresh();
    void showBulletin(const levels::Bulletin& bulletin);

    LevelForge& forge_;
    QSpinBox* rounds_ = new QSpinBox;
    QPushButton* train_;
    QPushButton* afresh_;
    QGridLayout* samples_;
    LossChart* chart_ = new LossChart;
};

} // namespace understudy
