#pragma once

#include "app/window/answer/answer_card.h"
#include "app/window/answer/question_bar.h"
#include "app/window/cards/card_list.h"
#include "app/window/cards/untaught_list.h"
#include "app/window/editor/board_editor.h"
#include "app/window/levels/level_list.h"
#include "app/window/studio/menu_items.h"
#include "app/window/studio/missing_strip.h"
#include "app/window/studio/shelf.h"
#include "app/window/studio/stage_director.h"
#include "app/window/studio/transport.h"

namespace understudy {

class PlaytestDesk;

/// Where one game is drawn, taught and played. It lays out the parts and joins them; each does its own work.
class Studio : public QWidget {
    Q_OBJECT

public:
    /// The controls that a lesson points at.
    struct Controls {
        QToolButton* gallery = nullptr;
        QToolButton* save = nullptr;
        Stage* stage = nullptr;
        CountPopover* counting = nullptr;
        ToolRow* tools = nullptr;
        QuestionBar* question = nullptr;
        AnswerCard* answer = nullptr;
        Shelf* shelf = nullptr;
        LevelList* levels = nullptr;
        MissingStrip* missing = nullptr;
        CardList* cards = nullptr;
        UntaughtList* untaught = nullptr;
        CausePicker* causes = nullptr;
        TimelineBar* timeline = nullptr;
        BoardEditor* editor = nullptr;
    };

    Studio(Game game, QString path, FrameClock& clock);
    ~Studio() override;
    Q_DISABLE_COPY_MOVE(Studio)

    Document& document() { return document_; }
    Playback& playback() { return playback_; }
    StudioMode& mode() { return mode_; }
    Draft& draft() { return draft_; }
    Selection& selection() { return selection_; }
    const Controls& controls() const { return controls_; }
    const Transport& transport() const { return *transport_; }
    const PlaytestDesk& playtestDesk() const { return *playtest_; }
    const MenuItems& menuItems() const { return menuItems_; }

    /// Shows the widget under the transport. The studio becomes its owner.
    void addFoot(QWidget* widget);

Q_SIGNALS:
    void galleryWanted();
    void saveWanted();

protected:
    void focusInEvent(QFocusEvent* event) override;

private:
    Controls makeControls();
    QLayout* makeLeftColumn() const;
    QWidget* makeTeachingCentre();
    QWidget* makeRightColumn();
    QWidget* makeTeachingSide() const;
    QWidget* makeDrawingSide();
    /// A widget that shows one of the two, as the mode is.
    QWidget* makeByMode(QWidget* teaching, QWidget* drawing);
    void joinPlaytest();
    void followMode();

    Document document_;
    MenuItems menuItems_;
    Playback playback_;
    StudioMode mode_{document_, playback_};
    Draft draft_{document_};
    Selection selection_{document_};
    Controls controls_;
    Toolbox toolbox_;
    StageDirector director_;
    Transport* transport_;
    PlaytestDesk* playtest_ = nullptr;
};

} // namespace understudy
