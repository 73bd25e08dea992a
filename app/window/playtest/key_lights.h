#pragma once

#include "learning/playtest/plan.h"

#include <QWidget>

namespace understudy {

/// A row of key caps, of which those that are down are lit.
class KeyLights : public QWidget {
    Q_OBJECT

public:
    KeyLights();

    /// Shows the keys that the plan uses. If they are many, a key shows only while it is down.
    void setPlan(const bots::Plan& plan);
    void setDown(bots::KeySet down);
    bots::KeySet down() const { return down_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    bots::KeySet always_;
    bots::KeySet down_;
};

} // namespace understudy
