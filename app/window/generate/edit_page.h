#pragma once

#include "app/window/editor/board_editor.h"

namespace understudy {

/// The board editor, on a copy of the game that has just one new level, with an undo history of its own.
class EditPage : public QWidget {
    Q_OBJECT

public:
    EditPage(const Game& game, const Shared<Board>& board, FrameClock& clock);
    ~EditPage() override;
    Q_DISABLE_COPY_MOVE(EditPage)

    const Shared<Board>& board() const { return document_.game().levels.front(); }
    bool isChanged() const { return document_.hasUnsavedWork(); }
    BoardEditor& editor() const { return *editor_; }

Q_SIGNALS:
    void finished();

private:
    QWidget* makeKindList();
    QWidget* makeHistoryButton(QAction* action, const Command& command, bool (Session::*isPossible)() const);

    Document document_;
    Playback playback_;
    StudioMode mode_{document_, playback_};
    Selection selection_{document_};
    MenuItems menus_;
    BoardEditor* editor_;
};

} // namespace understudy
