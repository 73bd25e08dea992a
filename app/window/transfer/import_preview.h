#pragma once

#include "core/model/game.h"

#include <QWidget>

namespace understudy {

/// Shows one level as it would be in the game, or some words in its place.
class ImportPreview : public QWidget {
    Q_OBJECT

public:
    ImportPreview();

    void showLevel(Board board, std::vector<Kind> kinds);
    void showWords(const QString& words);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    std::optional<Board> board_;
    std::vector<Kind> kinds_;
    /// Drawn when it is first needed, so that running down a list of levels draws only those that are seen.
    QImage picture_;
};

} // namespace understudy
