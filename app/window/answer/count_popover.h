#pragma once

#include "app/window/answer/number_box.h"
#include "core/model/game.h"
#include "learning/teaching/command.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QFrame>
#include <QLineEdit>
#include <QPushButton>

namespace understudy {

/// Asks which counter changes and how, in a card that hangs under the Count button.
class CountPopover : public QFrame {
    Q_OBJECT

public:
    /// It begins hidden.
    explicit CountPopover(QWidget* parent);

    /// Opens under `anchor`, filled in with the suggestion.
    void offer(const command::Count& suggestion, const Game& game, const QWidget& anchor);
    QPushButton* okButton() const { return ok_; }

Q_SIGNALS:
    void accepted(const understudy::command::Count& count);
    /// The same for an object's own counter. The object is still to be picked.
    void acceptedForObject(const understudy::command::Count& count);
    void closed();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    enum Change : std::uint8_t { Add, TakeAway, SetTo };

    QLayout* makeChangeRow();
    QLayout* makeCounterRow();
    QLayout* makeButtonRow();
    void setNaming(bool naming);
    void suggestStart();
    void accept();

    QButtonGroup* change_ = new QButtonGroup(this);
    NumberBox* amount_;
    QComboBox* counter_ = new QComboBox;
    QLineEdit* name_ = new QLineEdit;
    QPushButton* naming_;
    NumberBox* start_;
    QCheckBox* own_;
    QPushButton* ok_;
};

} // namespace understudy
