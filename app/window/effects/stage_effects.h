#pragma once

#include "app/window/effects/message_bubble.h"
#include "app/window/frame_clock.h"
#include "app/window/stage/stage.h"
#include "core/player/flourishes.h"

namespace understudy {

/// Makes a game's feedback happen on a stage: sounds, messages and pops.
class StageEffects : public QObject {
    Q_OBJECT

public:
    /// The stage becomes its owner.
    StageEffects(Stage& stage, FrameClock& clock);
    ~StageEffects() override;
    Q_DISABLE_COPY_MOVE(StageEffects)

    void show(const std::vector<Feedback>& ticks, const Game& game);
    /// For when play has jumped to another moment.
    void clear();
    /// Messages run out only while the game plays, so they can be read in a pause and over an ending.
    void setPlaying(bool playing);
    /// While the stage is wanted for something else, messages wait out of sight.
    void setAside(bool aside);

    const Flourishes& flourishes() const { return flourishes_; }

private:
    void advance(Duration elapsed);
    void refresh();
    void paint(Canvas& canvas) const;

    Stage& stage_;
    Flourishes flourishes_;
    Ticker ticker_;
    bool playing_ = false;
    bool aside_ = false;
    MessageBubble* bubble_;
};

} // namespace understudy
