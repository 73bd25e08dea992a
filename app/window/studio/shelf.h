#pragma once

#include "app/window/answer/draft.h"
#include "app/window/kinds/kind_actions.h"
#include "app/window/studio/selection.h"

#include <QKeyEvent>
#include <QListWidget>

namespace understudy {

/// The game's kinds, on the board or not. During a question it is the picker for Add and Change; otherwise a
/// click selects one.
class Shelf : public QWidget {
    Q_OBJECT

public:
    Shelf(Document& document, Draft& draft, Selection& selection);

    /// Scrolls to the kind, and returns the middle of its row in this widget.
    QPoint reveal(KindId kind);
    void focusOnList() { list_->setFocus(Qt::TabFocusReason); }
    /// In Draw mode the selected kind is the brush, so a second click does not let go of it.
    void setDrawing(bool drawing) { drawing_ = drawing; }

    /// Picture files that are dropped on the widget become new kinds.
    void takeDropsOn(QWidget& widget);

Q_SIGNALS:
    /// The maker wants the selected kind's panel.
    void editWanted();
    /// The kind under the mouse, or none.
    void pointedAt(const std::vector<understudy::KindId>& kinds);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    KindId kindInRow(int row) const { return rows_.at(static_cast<std::size_t>(row)); }
    /// -1 for none.
    int rowOf(std::optional<KindId> kind) const;
    void listKinds();

    void clickKind(KindId kind);
    void pickKind(KindId kind);
    void editKind(KindId kind);

    /// Says whether the key was used.
    bool takeKey(const QKeyEvent& key);
    void showPicks();

    Document& document_;
    Draft& draft_;
    Selection& selection_;
    KindActions actions_{document_, *this};
    std::vector<Kind> listed_;
    std::vector<KindId> rows_;
    bool drawing_ = false;
    QListWidget* list_;
};

} // namespace understudy
