#pragma once

#include "learning/teaching/cards/doubts.h"

#include <QWidget>

namespace understudy {

/// Two readings that have just disagreed in play, each as a picture, for the maker to pick from.
class DoubtPanel : public QWidget {
    Q_OBJECT

public:
    DoubtPanel(const Doubt& doubt, const Game& game);

Q_SIGNALS:
    void kept();
    void swapped();
};

} // namespace understudy
