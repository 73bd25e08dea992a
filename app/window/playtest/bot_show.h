#pragma once

#include "app/window/background_job.h"
#include "app/window/effects/stage_effects.h"
#include "app/window/look/sentence_label.h"
#include "app/window/playtest/key_lights.h"
#include "app/window/playtest/plan_player.h"
#include "core/player/pacer.h"
#include "learning/playtest/report.h"

#include <QFrame>
#include <QProgressBar>
#include <QPushButton>

namespace understudy {

/// A bot playing a level at normal pace, on a stage of its own, so that the maker's own play stays as it was.
/// This widget is the bar that goes over that stage.
class BotShow : public QFrame {
    Q_OBJECT

public:
    enum class State : std::uint8_t { Off, Thinking, Playing, Over };

    /// The stage begins hidden, with this scene. Whoever lays it out becomes its owner.
    BotShow(StageScene scene, FrameClock& clock);

    /// Plays the report's plan.
    void replay(const Rulebook& rules, const Shared<Board>& board, const bots::LevelReport& report);
    /// Has the bot try the level without those kinds, and plays what it comes up with, win or lose.
    void tryOut(const Rulebook& rules, const Board& board, bots::Bot bot, const std::vector<KindId>& leftOut);
    void stop();

    State state() const { return state_; }
    Stage& stage() const { return *stage_; }

Q_SIGNALS:
    /// It has come on or gone off.
    void toggled(bool on);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void layOut();
    void setScene(const Rulebook& rules, const Shared<Board>& board);
    void play(const bots::LevelReport& report);
    void begin(bots::Plan plan);
    void advance(Duration elapsed);
    void setState(State state);
    void showScene();
    Sentence headline() const;
    void paint(Canvas& canvas) const;

    State state_ = State::Off;
    /// Who plays, and what is left out.
    Sentence billing_;
    Sentence reason_;
    World start_;
    PlanPlayer player_;
    Pacer pacer_;
    Camera camera_;
    Duration timeToLook_{};
    Ticker ticker_;
    Stage* stage_;
    StageEffects* effects_;
    SentenceLabel* headline_ = new SentenceLabel("heading");
    SentenceLabel* detail_ = new SentenceLabel;
    QProgressBar* thinking_ = new QProgressBar;
    KeyLights* keys_ = new KeyLights;
    QPushButton* again_;
    QPushButton* stop_;
    BackgroundJob job_;
};

} // namespace understudy
