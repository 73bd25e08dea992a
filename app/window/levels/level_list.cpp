#include "app/window/levels/level_list.h"

#include "app/window/levels/level_actions.h"
#include "app/window/levels/level_thumbnails.h"
#include "app/window/look/controls.h"
#include "app/window/look/words.h"
#include "app/window/play/key_catcher.h"

#include <QStyledItemDelegate>

namespace understudy {
namespace {

constexpr QSize levelThumbnailSize(48, 36);
constexpr int levelRowHeight = 46;
/// Half a row shows that there are more.
constexpr double levelRowsShown = 3.5;

/// Gives a row its picture only when the row is drawn, so that a thousand levels cost no more than four.
class LevelRowDelegate : public QStyledItemDelegate {
public:
    LevelRowDelegate(const Document& document, LevelRows& rows)
        : QStyledItemDelegate(&rows), document_(document) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return {0, levelRowHeight};
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        const Game& game = document_.game();
        const QPixmap picture =
            thumbnails_.of(game.levels.at(static_cast<std::size_t>(index.row())), game.kinds,
                           levelThumbnailSize * option->widget->devicePixelRatio());
        option->features |= QStyleOptionViewItem::HasDecoration;
        option->decorationSize = levelThumbnailSize;
        option->icon.addPixmap(picture, QIcon::Normal);
        option->icon.addPixmap(picture, QIcon::Selected);
    }

private:
    const Document& document_;
    mutable LevelThumbnails thumbnails_;
};

} // namespace

LevelList::LevelList(Document& document, const Playback& playback, StudioMode& mode, MenuItems& menus)
    : document_(document) {
    const auto* actions = new LevelActions(*this, document, mode);
    menu_->addActions(actions->all());
    menus.game << menu_->menuAction();
    rows_->setAccessibleName(tr("Levels"));
    rows_->setAccessibleDescription(tr("Ctrl with Up or Down moves a level, and F2 renames it"));
    rows_->setItemDelegate(new LevelRowDelegate(document, *rows_));
    rows_->setContextMenuPolicy(Qt::CustomContextMenu);
    setLook(rows_, "levels");
    letKeepKeys(*rows_);
    QVBoxLayout* column = makeColumn(this, {.gap = 2});
    column->addLayout(makeHeader(actions->add()));
    column->addWidget(rows_);
    relist();
    showCurrent();

    connect(rows_, &LevelRows::chosen, this,
            [this](int row) { document_.start(static_cast<std::size_t>(row)); });
    connect(rows_, &LevelRows::dropped, this, [this](int row, int to) {
        document_.send(Edit(edit::MoveLevel{static_cast<std::size_t>(row), static_cast<std::size_t>(to)}));
    });
    connect(rows_, &QWidget::customContextMenuRequested, this, &LevelList::offerMenu);
    connect(&document, &Document::gameChanged, this, &LevelList::relist);
    connect(&document, &Document::applied, this, &LevelList::showCurrent);
    connect(&playback, &Playback::stateChanged, this,
            [this, &playback] { menu_->menuAction()->setEnabled(!playback.isLed()); });
}

QLayout* LevelList::makeHeader(QAction* add) {
    QHBoxLayout* row = makeRow(nullptr, {.gap = 4});
    row->addWidget(makeLabel(tr("Levels"), "section"), 1);
    const auto addButton = [row](const QString& name, const QString& icon, const QString& tip) {
        QToolButton* button = makeToolButton(name, icon, tip);
        button->setToolButtonStyle(Qt::ToolButtonIconOnly);
        button->setIconSize({18, 18});
        button->setFixedSize(38, 28);
        row->addWidget(button);
        return button;
    };
    connect(addButton(add->iconText(), "plus", tr("Add an empty level")), &QToolButton::clicked, add,
            &QAction::trigger);
    QToolButton* more =
        addButton(tr("Change this level"), "more", tr("Copy, rename, move or delete this level"));
    connect(more, &QToolButton::clicked, this,
            [this, more] { menu_->popup(more->mapToGlobal(more->rect().bottomLeft())); });
    return row;
}

QPoint LevelList::revealLevel(std::size_t level) {
    const QListWidgetItem* item = rows_->item(static_cast<int>(level));
    rows_->scrollToItem(item);
    return rows_->viewport()->mapTo(this, rows_->visualItemRect(item).center());
}

void LevelList::offerMenu(QPoint point) {
    if (const int row = rows_->indexAt(point).row(); row >= 0 && row != rows_->currentRow())
        document_.start(static_cast<std::size_t>(row));
    menu_->popup(rows_->viewport()->mapToGlobal(point));
}

void LevelList::relist() {
    const std::vector<Shared<Board>>& levels = document_.game().levels;
    const auto count = static_cast<int>(levels.size());
    while (rows_->count() > count)
        delete rows_->takeItem(rows_->count() - 1);
    titles_.resize(std::min(titles_.size(), levels.size()));
    for (std::size_t level = 0; level < levels.size(); ++level) {
        const std::string& title = levels[level]->title;
        if (level == titles_.size()) {
            titles_.emplace_back();
            rows_->addItem(QString());
        } else if (title == titles_[level]) {
            continue;
        }
        titles_[level] = title;
        QListWidgetItem* item = rows_->item(static_cast<int>(level));
        item->setText(title.empty() ? tr("Level %L1").arg(level + 1)
                                    : tr("%L1. %2").arg(level + 1).arg(textOf(title)));
        item->setToolTip(title.empty() ? QString() : plainTip(item->text()));
    }
    rows_->setFixedHeight(qRound(std::min<double>(count, levelRowsShown) * levelRowHeight) + 8);
    rows_->viewport()->update();
}

void LevelList::showCurrent() {
    const std::optional<std::size_t> level = document_.session().level();
    if (const int row = level ? static_cast<int>(*level) : -1; row != rows_->currentRow())
        rows_->setCurrentRow(row);
}

} // namespace understudy
