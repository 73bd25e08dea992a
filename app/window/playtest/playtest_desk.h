#pragma once

#include "app/window/hint/hint_giver.h"
#include "app/window/playtest/bot_show.h"
#include "app/window/playtest/playtest_panel.h"
#include "app/window/playtest/sight_view.h"
#include "app/window/studio/menu_items.h"
#include "app/window/studio/studio_mode.h"

namespace understudy {

class LevelList;

/// The Playtest and Hint buttons. It joins the bots' parts to a studio, which lays out the widgets that it
/// offers and so becomes their owner.
class PlaytestDesk : public QWidget {
    Q_OBJECT

public:
    struct Surroundings {
        Document& document;
        Playback& playback;
        StudioMode& mode;
        Stage& stage;
        LevelList& levels;
    };

    PlaytestDesk(Surroundings studio, FrameClock& clock, MenuItems& menus);

    const PlaytestRun& run() const { return run_; }
    PlaytestPanel* panel() const { return panel_; }
    BotShow* botShow() const { return show_; }
    SightView* sightView() const { return sights_; }

    void closePanel();

Q_SIGNALS:
    /// The panel wants the place of the rules, or gives it back.
    void panelShown(bool shown);
    /// There are marks on the stage that its banner would hide, or there no longer are.
    void stageMarked(bool marked);
    void cardWanted(understudy::RuleId rule);

private:
    void addActions(MenuItems& menus);
    void joinPanel();
    void joinShow();
    void joinHints();
    void openPanel();
    void giveHint();
    void watchReport();
    void watchBot(bots::Bot bot, const std::vector<KindId>& leftOut);
    void followState();
    void warnOfBrokenLevels();
    void look();
    void paint(Canvas& canvas) const;

    Surroundings studio_;
    PlaytestRun run_;
    bool isPanelOpen_ = false;
    QAction* playtest_;
    QAction* hint_;
    QAction* seeing_;
    PlaytestPanel* panel_;
    BotShow* show_;
    SightView* sights_ = new SightView;
    HintGiver* hints_;
};

} // namespace understudy
