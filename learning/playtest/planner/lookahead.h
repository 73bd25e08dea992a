#pragma once

#include "learning/playtest/planner/stakes.h"
#include "learning/playtest/planner/whims.h"

#include <tsl/robin_map.h>

namespace understudy::bots {

/// A play as it is after one move.
struct Moment {
    Move move;
    World world;
    Fortune fortune;
    /// Of being here, in moves.
    double cost = 0;
};

/// Evolves the next few seconds of a play. Each trial keeps the start of the best line so far, changes a
/// stretch of it at a whim, and takes its place if it is no worse. A line ends at the horizon, or with harm.
class Lookahead {
public:
    /// The challenge and the stakes must outlive it.
    Lookahead(const Challenge& challenge, const Stakes& stakes, std::uint64_t seed);

    /// Forgets the best line, and looks ahead from here.
    void startFrom(Moment root);
    /// Plays one beat of a trial. A trial that wins becomes the best line at once.
    void playBeat();
    /// Takes so many moments off the front of the best line, and looks ahead from the last of them.
    void advance(std::size_t moments);
    /// It must be set whenever the root has changed.
    void setHorizon(int ticks) { horizonTicks_ = ticks; }

    const Moment& root() const { return root_; }
    /// Not empty once a trial has ended.
    const std::vector<Moment>& line() const { return line_; }
    /// Those that have ended since the root last changed.
    int trials() const { return trials_; }
    std::size_t bytes() const;

private:
    /// Lower is better: first how soon it comes to harm, if it does, and then its cost.
    using Merit = std::pair<double, double>;

    void beginTrial();
    void endTrial();
    const Moment& latest() const;
    Act nextAct();
    Merit meritOfTrial() const;
    double boredomWith(const Moment& moment) const;

    const Challenge& challenge_;
    const Stakes& stakes_;
    Dice dice_;
    Whims whims_;
    int horizonTicks_ = 1;
    Moment root_;
    std::vector<Moment> line_;
    std::optional<Merit> merit_;
    int trials_ = 0;

    /// The trial is the first `kept_` moments of the line, and then these.
    std::vector<Moment> fresh_;
    std::size_t kept_ = 0;
    /// The whims that it follows before it goes back to the line's acts.
    int whimsLeft_ = 0;

    /// How often play has passed through each sight.
    tsl::robin_map<std::uint64_t, int> seen_;
};

} // namespace understudy::bots
