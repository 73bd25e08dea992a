#include "app/window/causes/picture_tray.h"

#include "app/window/look/controls.h"
#include "app/window/look/icons.h"
#include "app/window/look/pictures.h"
#include "app/window/look/words.h"

namespace understudy {
namespace {

constexpr QSize trayCell(78, 56);

} // namespace

void layOutAsTray(QListWidget& list, QSize cell, int rows) {
    setLook(&list, "tray");
    list.setViewMode(QListView::IconMode);
    list.setMovement(QListView::Static);
    list.setResizeMode(QListView::Adjust);
    list.setGridSize(cell);
    list.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list.setFixedHeight((rows * cell.height()) + 10);
}

PictureTray::PictureTray(const QString& name) {
    setAccessibleName(name);
    setIconSize({28, 28});
    layOutAsTray(*this, trayCell, 2);
}

void PictureTray::fill(const Game& game, const std::optional<Extra>& extra) {
    const Group before = group();
    const QSignalBlocker quiet(this);
    clear();
    groups_.clear();
    if (extra)
        addGroup(extra->group, lineIcon("all"), extra->name);
    for (const KindId id : game.liveKinds())
        addGroup(Group::of(id), portraitIcon(game, id), textOf(game.kind(id).name));
    for (FamilyId id{}; numberOf(id) < game.families.size(); id = idAfter(id))
        if (const std::vector<KindId> members = game.membersOf(Group::of(id)); !members.empty())
            addGroup(Group::of(id), portraitIcon(game, members.front()),
                     tr("any %1").arg(textOf(game.nameOf(Group::of(id)))));
    setCurrentRow(std::max(0, rowOf(before)));
}

void PictureTray::keepOnly(const std::function<bool(Group)>& suits) {
    for (const Group each : groups_)
        setRowHidden(rowOf(each), !suits(each));
    if (const auto first = std::ranges::find_if(groups_, suits); first != groups_.end() && !suits(group()))
        pick(*first);
}

Group PictureTray::group() const {
    return currentRow() < 0 ? Group{} : groups_.at(static_cast<std::size_t>(currentRow()));
}

int PictureTray::rowOf(Group group) const {
    const auto found = std::ranges::find(groups_, group);
    return found == groups_.end() ? -1 : static_cast<int>(found - groups_.begin());
}

void PictureTray::addGroup(Group group, const QIcon& icon, const QString& name) {
    groups_.push_back(group);
    auto* item = new QListWidgetItem(icon, name, this);
    item->setToolTip(plainTip(name));
    item->setSizeHint(trayCell);
}

} // namespace understudy
