#pragma once

#include "app/window/answer/draft.h"
#include "app/window/studio/selection.h"

#include <QListWidget>

namespace understudy {

/// The game's kinds, on the board or not, and its levels. During a question the kinds are the picker for Add
/// and Change; otherwise a click selects one.
class Shelf : public QWidget {
    Q_OBJECT

public:
    Shelf(Document& document, Draft& draft, Selection& selection);

    /// Scrolls to the kind, and returns the middle of its row in this widget.
    QPoint reveal(KindId kind);
    QPoint revealLevel(std::size_t level);

Q_SIGNALS:
    /// The kind under the mouse, or none.
    void pointedAt(const std::vector<understudy::KindId>& kinds);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QPoint reveal(QListWidget& list, int row);
    void listKinds();
    void listLevels();
    void pickKind(const QListWidgetItem* item);
    void showPicks();

    Document& document_;
    Draft& draft_;
    Selection& selection_;
    std::vector<Kind> listed_;
    QListWidget* kinds_;
    QListWidget* levels_;
};

} // namespace understudy
