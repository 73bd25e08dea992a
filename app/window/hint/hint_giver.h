#pragma once

#include "app/window/background_job.h"
#include "app/window/hint/hint_card.h"
#include "app/window/hint/hint_steps.h"
#include "app/window/stage/stage.h"
#include "learning/playtest/report.h"

namespace understudy {

/// Has the bots look for a win from what a stage shows, and shows its first steps there. A search ends when
/// play goes on, and its steps stay for a few seconds of play. The stage owns it.
class HintGiver : public QObject {
    Q_OBJECT

public:
    explicit HintGiver(Stage& stage);

    /// The game must be paused, with the level not yet ended.
    void give();
    void dismiss();
    bool isShowing() const { return !card_->isHidden(); }

Q_SIGNALS:
    void toggled(bool showing);
    void restartWanted();

private:
    struct Moment {
        Rulebook rules;
        World world;
    };
    /// The last win that was found.
    struct Way {
        Moment from;
        bots::Plan plan;
    };

    std::function<void(BackgroundJob::Link&)> searchWork();
    void take(const bots::LevelReport& report, std::vector<HintStep> steps);
    HintCard::Words wordsFor(const bots::LevelReport& report) const;
    void present(const HintCard::Words& words);
    void followScene();
    void paint(Canvas& canvas) const;

    Stage& stage_;
    HintCard* card_;
    /// What the hint that is showing is for.
    std::optional<Moment> asked_;
    std::optional<Way> way_;
    std::vector<HintStep> steps_;
    bool isThinking_ = false;
    BackgroundJob job_;
};

} // namespace understudy
