#pragma once

#include "app/window/safety/safety_clock.h"

#include <QLabel>

namespace understudy {

/// Says for a moment that the game has been saved. It floats over the window, and takes no clicks.
class SavedBadge : public QLabel {
    Q_OBJECT

public:
    SavedBadge(QWidget& window, const SafetyClock& clock);

    void flash(const QString& path);

private:
    int secondsLeft_ = 0;
};

} // namespace understudy
