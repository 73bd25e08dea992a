#pragma once

#include "learning/levels/gan/training.h"

#include <QWidget>

namespace understudy {

/// The two networks' losses, round by round.
class LossChart : public QWidget {
    Q_OBJECT

public:
    LossChart();

    /// Rounds that go backward begin it again.
    void add(int rounds, levels::Losses losses);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<std::pair<int, levels::Losses>> points_;
};

} // namespace understudy
