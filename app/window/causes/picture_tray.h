#pragma once

#include "core/model/game.h"

#include <QListWidget>
#include <functional>

namespace understudy {

/// A few rows of pictures, of which one is picked: a game's kinds and families.
class PictureTray : public QListWidget {
    Q_OBJECT

public:
    explicit PictureTray(const QString& name);

    /// What comes before the kinds, such as "the game" or "anything".
    struct Extra {
        QString name;
        Group group;
    };

    /// The same group stays picked if it is still there; otherwise the first is.
    void fill(const Game& game, const std::optional<Extra>& extra);
    /// Hides the rest until it is next filled.
    void keepOnly(const std::function<bool(Group)>& suits);
    Group group() const;
    void pick(Group group) { setCurrentRow(rowOf(group)); }
    /// -1 if it is not there.
    int rowOf(Group group) const;

private:
    void addGroup(Group group, const QIcon& icon, const QString& name);

    std::vector<Group> groups_;
};

/// Sets a list out as rows of cells of this size.
void layOutAsTray(QListWidget& list, QSize cell, int rows);

} // namespace understudy
