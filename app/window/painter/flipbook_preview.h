#pragma once

#include "app/window/painter/painting.h"

#include <QBasicTimer>
#include <QWidget>

namespace understudy {

/// A painting as it will look on the stage, with its frames playing.
class FlipbookPreview : public QWidget {
    Q_OBJECT

public:
    explicit FlipbookPreview(const Painting& painting);

protected:
    void paintEvent(QPaintEvent* event) override;
    void timerEvent(QTimerEvent* event) override;

private:
    void follow();

    const Painting& painting_;
    QBasicTimer timer_;
    /// 0 while there is only one frame.
    int framesPerSecond_ = 0;
    qsizetype beats_ = 0;
};

} // namespace understudy
