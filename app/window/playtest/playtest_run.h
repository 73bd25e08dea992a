#pragma once

#include "app/window/background_job.h"
#include "app/window/playtest/level_results.h"
#include "app/window/studio/document.h"

#include <QTimer>

namespace understudy {

/// Has the bots play the document's game, and keeps what they find. Once they have, it checks the levels
/// again, quietly, after each edit.
class PlaytestRun : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t { NotRun, Running, Finished, Stopped };

    /// An untaught event, from the first level on which a bot came to it.
    struct Sighted {
        /// As `LevelResult::testedAs`.
        std::size_t level = 0;
        bots::Sighting sighting;
    };

    explicit PlaytestRun(const Document& document);

    /// Plays every level, beginning with the one on the stage. An edit stops it.
    void start();
    /// Keeps what was found. It is still Running until the bots have stopped.
    void cancel() { job_.stop(); }

    State state() const { return state_; }
    bool isRunning() const { return state_ == State::Running; }
    /// A quiet check is under way, or about to be.
    bool isRechecking() const { return isRechecking_; }
    /// The game has changed since the playtest began.
    bool isOutdated() const;

    /// One for each of the game's levels, or none before the first playtest.
    const std::vector<LevelResult>& levels() const { return levels_; }
    /// That of the level on the stage. Null if there is none.
    const LevelResult* shown() const;
    std::size_t levelsDone() const { return done_; }
    /// While it runs: the level that is being played, and how much of the whole is done, from 0 to 1.
    std::size_t playing() const { return playing_; }
    double progress() const {
        return (static_cast<double>(done_) + share_) / static_cast<double>(levels_.size());
    }

    /// The game that was playtested, of which the next three speak.
    const Game& tested() const { return tested_.game(); }
    const std::vector<Sentence>& lacks() const { return lacks_; }
    const std::vector<RuleId>& neverFired() const { return neverFired_; }
    const std::vector<Shared<Sighted>>& untaught() const { return untaught_; }
    /// Where the level that it was seen on is now. None if that is gone, or the event has been taught.
    std::optional<std::size_t> levelToTeach(const Sighted& sighted) const;

Q_SIGNALS:
    /// At once for a new state or an edit, and otherwise at most ten times a second.
    void changed();

private:
    std::function<void(BackgroundJob::Link&)> playtestWork();
    void noteProgress(std::size_t level, double share);
    void take(bots::LevelReport report, bool wasCutShort);
    void finish(const std::vector<RuleId>& neverFired, bool cancelled);
    void followEdit();
    void recheck();
    void announceSoon();

    const Document& document_;
    State state_ = State::NotRun;
    bool isRechecking_ = false;
    Rulebook tested_;
    std::uint64_t testedRevision_ = 0;
    /// What `levels_` are of.
    Rulebook followed_;
    std::vector<LevelResult> levels_;
    std::size_t done_ = 0;
    std::size_t playing_ = 0;
    double share_ = 0;
    std::vector<Sentence> lacks_;
    std::vector<RuleId> neverFired_;
    std::vector<Shared<Sighted>> untaught_;
    QTimer editsSettling_;
    QTimer announcement_;
    /// The playtest or the quiet check, which never run together.
    BackgroundJob job_;
};

} // namespace understudy
