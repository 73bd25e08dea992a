#pragma once

#include "app/window/gallery/starter_tile.h"

#include <QGridLayout>
#include <QLabel>

namespace understudy {

/// The first screen: the starter boards, and the maker's own games.
class Gallery : public QWidget {
    Q_OBJECT

public:
    Gallery();

    /// Lists the recent games afresh.
    void refresh();

Q_SIGNALS:
    void starterChosen(const understudy::Starter& starter, understudy::Invitation invitation);
    void recentChosen(const QString& path);
    void newWanted();
    void guideWanted();
    void openWanted();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeHeader() const;
    void addStarters();

    QWidget* yours_ = new QWidget;
    QGridLayout* recent_ = new QGridLayout;
    QGridLayout* starters_ = new QGridLayout;
    QLabel* offGridHeading_;
    QGridLayout* offGrid_ = new QGridLayout;
};

} // namespace understudy
