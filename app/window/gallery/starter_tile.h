#pragma once

#include "app/files/starters.h"

#include <QFrame>

namespace understudy {

/// The three things to do with a starter board.
enum class Invitation : std::uint8_t { Teach, Watch, Play };

/// A starter's board, title and blurb, over a button for each invitation.
class StarterTile : public QFrame {
    Q_OBJECT

public:
    explicit StarterTile(Starter starter);

Q_SIGNALS:
    void chosen(const understudy::Starter& starter, understudy::Invitation invitation);

private:
    QWidget* makeThumbnail();
    QWidget* makeInvitation(Invitation invitation, const QString& text, const QString& icon,
                            const QString& tip);

    Starter starter_;
};

} // namespace understudy
