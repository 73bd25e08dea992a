#pragma once

#include "learning/playtest/observation.h"

#include <QWidget>

namespace understudy {

/// What an agent would see of a world: the grids of terrain and of movers, its flags and its counters.
class SightView : public QWidget {
    Q_OBJECT

public:
    /// It begins hidden.
    SightView();

    void look(const World& world, const Rulebook& rules);
    const bots::Observation& observation() const { return observation_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString flags() const;
    QString counters() const;
    void paintLegend(QPainter& painter, int top) const;

    std::optional<Rulebook> rules_;
    std::optional<bots::Repertoire> repertoire_;
    bots::Observation observation_;
};

} // namespace understudy
