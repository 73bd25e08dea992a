#pragma once

#include "core/engine/input.h"
#include "core/player/frame.h"
#include "core/player/pacer.h"

namespace understudy {

/// A whole game in play, with no questions: input and time in, frames out. Untaught events do nothing.
class Player {
public:
    enum class Screen : std::uint8_t {
        /// The level is shown, and waits for `proceed`.
        Ready,
        Playing,
        /// `proceed` goes on to the next level.
        LevelWon,
        /// The last level is won; `proceed` starts the game again.
        GameWon,
        /// `proceed` tries the level again.
        Lost,
        /// A rule ran away; `proceed` tries the level again.
        Stuck
    };

    explicit Player(Game game, std::uint64_t seed = 1);

    /// Seen by the next tick.
    void input(KeyChange change);
    void click(Cell at);
    void advance(std::chrono::microseconds elapsed);
    /// Moves on from any screen but Playing.
    void proceed();
    /// Goes back to this level's Ready screen.
    void restart();

    Screen screen() const;
    /// For Stuck: names the rule.
    const Sentence& trouble() const { return trouble_; }
    /// From 0.
    std::size_t level() const { return level_; }
    const World& world() const { return world_; }
    const Rulebook& rules() const { return rules_; }
    Frame frame() const;

private:
    void step();

    Rulebook rules_;
    std::uint64_t seed_;
    std::size_t level_ = 0;
    World world_;
    Input input_;
    Pacer pacer_;
    bool started_ = false;
    Sentence trouble_;
};

} // namespace understudy
