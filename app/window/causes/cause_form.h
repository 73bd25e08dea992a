#pragma once

#include "app/window/answer/number_box.h"
#include "app/window/causes/picture_tray.h"

#include <QComboBox>
#include <QLabel>

namespace understudy {

/// The blanks of a trigger: only those that its cause has a use for.
class CauseForm : public QWidget {
    Q_OBJECT

public:
    CauseForm();

    /// The three sorts of contact share one form, under `Cause::Touch`.
    static Cause formOf(Cause cause) { return isContact(cause) ? Cause::Touch : cause; }

    /// The game must outlive the form.
    void setCause(Cause cause, const Game& game);
    /// Fills in the blanks of the form that is showing.
    void fillIn(const Trigger& trigger);
    Trigger trigger() const;

Q_SIGNALS:
    void changed();

private:
    QWidget* makeCounterRow();
    QWidget* makeTimerRow();
    void fillLists();
    QString subjectHeading() const;
    bool canFallOff() const;
    void suggestContact();

    const Game* game_ = nullptr;
    Cause cause_ = Cause::Touch;
    QLabel* subjectHeading_;
    PictureTray* subject_;
    QComboBox* contact_ = new QComboBox;
    QComboBox* edge_ = new QComboBox;
    QLabel* coverHeading_;
    PictureTray* other_;
    QListWidget* keys_ = new QListWidget;
    QComboBox* counter_ = new QComboBox;
    NumberBox* count_;
    QWidget* counterRow_;
    QComboBox* often_ = new QComboBox;
    NumberBox* seconds_;
    QWidget* timerRow_;
    QLabel* strokeNote_;
};

} // namespace understudy
