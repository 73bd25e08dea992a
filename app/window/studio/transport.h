#pragma once

#include "app/window/studio/playback.h"

#include <QAction>
#include <QPushButton>

namespace understudy {

/// The controls under the stage. Its actions also fill the Edit and Play menus.
class Transport : public QWidget {
    Q_OBJECT

public:
    Transport(Document& document, Playback& playback);

    QList<QAction*> editActions() const { return {undo_, redo_}; }
    QList<QAction*> playActions() const { return {play_, step_, restart_, slow_, tryIt_}; }

private:
    QAction* makeAction(const QString& text, const QString& icon, const QList<QKeySequence>& keys,
                        const QString& tip);
    void addButtons();
    void togglePlay();
    void setTrying(bool trying);
    void goThroughHistory(const Command& command);
    void showState();
    void enableActions();

    Document& document_;
    Playback& playback_;
    QAction* play_;
    QAction* step_;
    QAction* restart_;
    QAction* slow_;
    QAction* tryIt_;
    QAction* undo_;
    QAction* redo_;
    QPushButton* playButton_;
};

} // namespace understudy
