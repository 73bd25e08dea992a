#pragma once

#include "app/files/starters.h"

#include <QFrame>
#include <QLabel>

namespace understudy {

/// The three things to do with a starter board.
enum class Invitation : std::uint8_t { Teach, Watch, Play };

/// A starter's board, title and blurb, over a button for each invitation.
class StarterTile : public QFrame {
    Q_OBJECT

public:
    /// A wide one fills the rest of a row, and says that it is the one to begin with.
    enum class Shape : std::uint8_t { Upright, Large, Wide };

    StarterTile(Starter starter, Shape shape);

Q_SIGNALS:
    void chosen(const understudy::Starter& starter, understudy::Invitation invitation);

private:
    void layOutUpright(int thumbnailHeight);
    void layOutWide();
    QWidget* makeThumbnail();
    QLabel* makeBlurb() const;
    QLayout* makeInvitations();
    QWidget* makeInvitation(Invitation invitation, const QString& text, const QString& icon,
                            const QString& tip);

    Starter starter_;
};

} // namespace understudy
