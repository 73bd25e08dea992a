#pragma once

#include "app/window/answer/number_box.h"
#include "app/window/generate/lock_page.h"
#include "app/window/studio/document.h"
#include "learning/levels/workshop.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QSlider>

namespace understudy {

/// What sort of levels the maker wants.
class WishForm : public QWidget {
    Q_OBJECT

public:
    /// The base level and its locks are kept in that view.
    WishForm(const Document& document, LockView& locks);

    /// Lists the game's levels afresh.
    void followGame();
    Result<levels::Order> order() const;
    bool usesNetwork() const { return method_->currentIndex() == 1; }

Q_SIGNALS:
    void lockingWanted();
    void trainingWanted();

private:
    void addAmounts(QVBoxLayout& column);
    void addOrigins(QVBoxLayout& column);
    bool hasBase() const { return !usesNetwork() && base_->currentIndex() > 0; }
    void refresh();

    const Document& document_;
    LockView& locks_;
    NumberBox* count_ = new NumberBox(tr("How many"));
    QSlider* difficulty_ = new QSlider(Qt::Horizontal);
    QLabel* difficultyWords_;
    QCheckBox* isOwnSize_ = new QCheckBox(tr("The size of mine"));
    NumberBox* width_ = new NumberBox(tr("Width"));
    NumberBox* height_ = new NumberBox(tr("Height"));
    QWidget* sides_ = new QWidget;
    QComboBox* method_ = new QComboBox;
    QComboBox* base_ = new QComboBox;
    QPushButton* lock_;
    QPushButton* train_;
};

} // namespace understudy
