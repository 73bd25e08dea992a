#pragma once

#include "app/window/answer/draft.h"

#include <QListWidget>

namespace understudy {

/// The game's kinds and levels. During a question the kinds are also the picker for Add and Change.
class Shelf : public QWidget {
    Q_OBJECT

public:
    Shelf(Document& document, Draft& draft);

    /// Scrolls to the kind, and returns the middle of its row in this widget.
    QPoint reveal(KindId kind);

Q_SIGNALS:
    /// The kind under the mouse, or none.
    void pointedAt(const std::vector<understudy::KindId>& kinds);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void listKinds();
    void listLevels();
    void pickKind(const QListWidgetItem* item);
    void showPicks();

    Document& document_;
    Draft& draft_;
    QListWidget* kinds_;
    QListWidget* levels_;
};

} // namespace understudy
