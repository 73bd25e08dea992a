#pragma once

#include "core/engine/feedback.h"
#include "core/engine/input.h"
#include "core/player/frame.h"
#include "core/player/pacer.h"

namespace understudy {

/// A whole game in play, with no questions: input and time in, frames out. Untaught events do nothing.
class Player {
public:
    /// `proceed` leads on from each of them but Playing.
    enum class Screen : std::uint8_t {
        Title,
        /// The level is shown under its card.
        Ready,
        Playing,
        Paused,
        /// The next level follows, with the counters that carry over.
        LevelWon,
        /// The level is tried again, from the counts that it began with.
        Lost,
        /// A rule ran away, and the level is tried again.
        Stuck,
        /// The last level is won. The game begins again.
        GameWon,
        /// The only level is lost, or a counter that carries over has run out. The game begins again.
        GameOver,
        /// In endless play, the next level has not been handed over yet. `proceed` gives up waiting.
        Waiting
    };

    struct Options {
        std::uint64_t seed = 1;
        /// From earlier games; 0 if there is none.
        int best = 0;
    };

    explicit Player(Game game) : Player(std::move(game), {}) {}
    Player(Game game, Options options);

    /// In play it is seen by the next tick. Any key begins a level or ends a pause, and Space leads on from
    /// the other screens. A key that is already down is not pressed again.
    void input(KeyChange change);
    void click(Cell at);
    /// A line that has been drawn. Like a key, it begins a level that is ready.
    void stroke(std::span<const Spot> path);
    /// Where the pointer is, counted as a line's points are. It stays there from one level to the next.
    void pointAt(Spot spot) { pointer_ = spot; }
    void advance(std::chrono::microseconds elapsed);
    /// Plays so many ticks at once, or fewer if the level ends.
    void playTicks(std::int64_t ticks);
    /// While it does not, `advance` need not be called.
    bool needsTime() const { return screen_ == Screen::Playing || deafFor_.count() > 0; }

    /// What the ticks since the last call have left to be heard and seen.
    std::vector<Feedback> takeFeedback() { return std::exchange(feedback_, {}); }

    void proceed();
    /// Lets go of every key, too.
    void pause();
    /// Goes back to this level's card, and the counts that it began with. It cannot undo a game over.
    void restart();
    /// Goes to the card of a level, from 0, with that luck and the counters at their starting values.
    void goTo(std::size_t level, std::uint64_t seed);
    /// Gives up the game, and goes back to the title.
    void leave();

    /// From the title or an ending: goes on to levels that are handed over one by one, until the game is over
    /// or left. A game that has been won goes on with the counters that carry over.
    void goEndless();
    /// There is room for one more, which is played next.
    bool wantsLevel() const { return endless_ && !endless_->next; }
    /// It is played with that seed's luck at every try, since that is what it is known to be winnable with.
    void handOver(Shared<Board> board, std::uint64_t seed);
    /// In endless play: how many levels have been begun.
    std::optional<std::size_t> endlessLevels() const {
        return endless_ ? std::optional(endless_->begun) : std::nullopt;
    }

    Screen screen() const { return screen_; }
    /// For Stuck: names the rule.
    const Sentence& trouble() const { return trouble_; }
    /// From 0. It is 0 in endless play.
    std::size_t level() const { return level_; }
    /// None if the player is shown no score.
    std::optional<int> score() const;
    /// The highest score at which a level has ended or been left.
    int best() const { return best_; }
    /// The level has ended, with a score that beats those of all earlier tries.
    bool isNewBest() const { return isNewBest_; }

    const World& world() const { return world_; }
    const Rulebook& rules() const { return rules_; }
    Frame frame() const;

private:
    struct Endless {
        struct Level {
            Shared<Board> board;
            std::uint64_t seed = 0;
        };

        Level current;
        std::optional<Level> next;
        std::size_t begun = 0;
    };

    void begin(std::size_t level, Carried carried);
    void beginNextEndless(Carried carried);
    void step();
    void end(Screen screen);
    Screen screenAfter(const World& before) const;
    std::optional<double> glide() const;

    Rulebook rules_;
    std::uint64_t seed_;
    Screen screen_ = Screen::Title;
    std::size_t level_ = 0;
    /// What this level began with.
    Carried carried_;
    std::optional<Endless> endless_;
    World world_;
    Input input_;
    HeldKeys held_;
    std::optional<Spot> pointer_;
    Pacer pacer_;
    Camera camera_;
    std::optional<Shot> shot_;
    Sentence trouble_;
    std::vector<Feedback> feedback_;
    std::chrono::microseconds deafFor_{};

    int best_;
    /// The best, but for the levels that have been won since the last loss or ending.
    int toBeat_;
    bool isNewBest_ = false;
};

} // namespace understudy
