#pragma once

#include "app/window/play/cast_row.h"
#include "core/engine/rulebook.h"

#include <QLabel>
#include <QPushButton>

namespace understudy {

/// A screen that covers a stage, and grows with it: the title, or an ending. The board shows faintly through.
class Poster : public QWidget {
    Q_OBJECT

public:
    /// All is plain text, and what is empty takes no room.
    struct Words {
        QString headline;
        QString about;
        QString score;
        QString best;
        QString button;
        /// For a second, smaller button.
        QString otherButton;
        bool isNewBest = false;
        bool showsKeys = false;

        friend bool operator==(const Words&, const Words&) = default;
    };

    /// It begins hidden.
    Poster(const Rulebook& rules, QWidget* stage);

    void present(const Words& words);

Q_SIGNALS:
    void accepted();
    void otherChosen();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void fit();
    void setScale(double scale);

    Words words_;
    CastRow* cast_;
    QLabel* headline_;
    QLabel* about_;
    QLabel* score_;
    QLabel* best_;
    QPushButton* button_;
    QLabel* hint_;
    QPushButton* other_;
    QWidget* keys_;
};

} // namespace understudy
