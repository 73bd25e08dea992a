#pragma once

#include <QFrame>

namespace understudy {

/// Invites the maker to begin from an empty board.
class NewGameTile : public QFrame {
    Q_OBJECT

public:
    NewGameTile();

Q_SIGNALS:
    void chosen();
};

} // namespace understudy
