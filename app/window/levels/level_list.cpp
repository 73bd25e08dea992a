#include "app/window/levels/level_list.h"

#include "app/window/look/controls.h"

namespace understudy {
namespace {

constexpr int levelRowHeight = 32;
constexpr int levelRowsShown = 4;

} // namespace

LevelList::LevelList(Document& document) : document_(document), list_(new QListWidget) {
    list_->setAccessibleName(tr("Levels"));
    list_->setFocusPolicy(Qt::TabFocus);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setUniformItemSizes(true);
    QVBoxLayout* column = makeColumn(this);
    column->addWidget(makeLabel(tr("Levels"), "section"));
    column->addWidget(list_);
    relist();
    showCurrent();

    for (const auto chosen : {&QListWidget::itemClicked, &QListWidget::itemActivated})
        connect(list_, chosen, this, [this](const QListWidgetItem* item) {
            document_.start(static_cast<std::size_t>(list_->row(item)));
        });
    connect(&document, &Document::gameChanged, this, &LevelList::relist);
    connect(&document, &Document::applied, this, &LevelList::showCurrent);
}

QPoint LevelList::revealLevel(std::size_t level) {
    const QListWidgetItem* item = list_->item(static_cast<int>(level));
    list_->scrollToItem(item);
    return list_->viewport()->mapTo(this, list_->visualItemRect(item).center());
}

void LevelList::relist() {
    const auto count = static_cast<int>(document_.game().levels.size());
    while (list_->count() > count)
        delete list_->takeItem(count);
    while (list_->count() < count) {
        auto* item = new QListWidgetItem(tr("Level %1").arg(list_->count() + 1), list_);
        item->setSizeHint({0, levelRowHeight});
    }
    list_->setFixedHeight((std::min(count, levelRowsShown) * levelRowHeight) + 8);
}

void LevelList::showCurrent() {
    const std::optional<std::size_t> level = document_.session().level();
    list_->setCurrentRow(level ? static_cast<int>(*level) : -1);
}

} // namespace understudy
