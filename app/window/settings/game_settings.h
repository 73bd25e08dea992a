#pragma once

#include "app/window/play/best_score.h"
#include "app/window/settings/counter_table.h"
#include "app/window/studio/document.h"

#include <QDialog>
#include <QLabel>
#include <QPlainTextEdit>
#include <QScrollArea>

namespace understudy {

/// The dialog for all that surrounds a game's levels. Nothing changes until it is accepted, and then all of
/// it is one step of the undo history. It deletes itself once closed.
class GameSettings : public QDialog {
    Q_OBJECT

public:
    GameSettings(Document& document, BestScore& best, QWidget* parent);

    /// If the game would refuse the settings, it says why and stays open.
    void accept() override;

private:
    QWidget* makeTitleSection();
    QWidget* makeCounterSection();
    QWidget* makeCameraSection();
    void addFoot(QVBoxLayout& column);
    void addCounter();
    edit::Describe described() const;

    Document& document_;
    BestScore& best_;
    QLineEdit* title_ = new QLineEdit;
    QPlainTextEdit* about_ = new QPlainTextEdit;
    QCheckBox* forgetsBest_ = new QCheckBox;
    CounterTable* counters_;
    QComboBox* follows_ = new QComboBox;
    NumberBox* viewWidth_ = new NumberBox(tr("Cells across"));
    NumberBox* viewHeight_ = new NumberBox(tr("Cells down"));
    QLabel* complaint_;
    QScrollArea* scroller_ = nullptr;
};

} // namespace understudy
