#pragma once

#include "app/window/causes/cause_picker.h"
#include "app/window/timeline/timeline_bar.h"

#include "app/window/studio/studio_mode.h"
#include <QAction>
#include <QPushButton>

namespace understudy {

/// The controls under the stage. Its actions also fill the Edit, Play and Teach menus.
class Transport : public QWidget {
    Q_OBJECT

public:
    Transport(Document& document, Playback& playback, StudioMode& mode, CausePicker& causes,
              TimelineBar* timeline);

    QList<QAction*> editActions() const { return {undo_, redo_}; }
    QList<QAction*> playActions() const { return {draw_, play_, step_, restart_, slow_, tryIt_}; }
    QList<QAction*> teachActions() const { return {show_, when_, wrong_, lookBack_}; }

    const QAction* drawAction() const { return draw_; }
    const QWidget* playButton() const { return playButton_; }
    const QAction* restartAction() const { return restart_; }
    const QAction* tryAction() const { return tryIt_; }
    const QAction* showAction() const { return show_; }
    const QAction* whenAction() const { return when_; }
    const QAction* wrongAction() const { return wrong_; }

private:
    QAction* makeAction(const QString& text, const QString& icon, const QList<QKeySequence>& keys,
                        const QString& tip);
    void addButtons(TimelineBar* timeline);
    void joinTeaching(CausePicker& causes, TimelineBar* timeline);
    void takeBackLastEvent();
    void togglePlay();
    void setTrying(bool trying);
    void goThroughHistory(const Command& command);
    void showState();
    void enableActions();

    Document& document_;
    Playback& playback_;
    StudioMode& mode_;
    QAction* draw_;
    QAction* play_;
    QAction* step_;
    QAction* restart_;
    QAction* slow_;
    QAction* tryIt_;
    QAction* undo_;
    QAction* redo_;
    QAction* show_;
    QAction* when_;
    QAction* wrong_;
    QAction* lookBack_;
    QPushButton* playButton_;
};

} // namespace understudy
