#pragma once

#include "app/window/look/icons.h"

#include <QPainter>
#include <QWidget>

namespace understudy {

/// Shows an icon. Unlike a pixmap in a label, it follows the theme and the screen's scale.
class IconLabel : public QWidget {
public:
    IconLabel(QIcon icon, int side) : icon_(std::move(icon)) { setFixedSize(side, side); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        icon_.paint(&painter, rect());
    }

private:
    QIcon icon_;
};

} // namespace understudy
