#include "app/window/levels/level_list.h"

#include "app/window/levels/level_actions.h"
#include "app/window/levels/level_thumbnails.h"
#include "app/window/look/controls.h"
#include "app/window/look/theme.h"
#include "app/window/look/words.h"
#include "app/window/play/key_catcher.h"

#include <QApplication>
#include <QPainter>
#include <QStyledItemDelegate>

namespace understudy {
namespace {

constexpr QSize levelThumbnailSize(48, 36);
constexpr int levelRowHeight = 46;
constexpr int levelListBorders = 8;
constexpr int levelButtonHeight = 30;
constexpr int levelHeadingHeight = 16;
constexpr int levelPanelGap = 4;
constexpr Qt::ItemDataRole levelWarningRole = Qt::AccessibleDescriptionRole;

/// Gives a row its picture only when the row is drawn, so that a thousand levels cost no more than four.
class LevelRowDelegate : public QStyledItemDelegate {
public:
    LevelRowDelegate(const Document& document, LevelRows& rows)
        : QStyledItemDelegate(&rows), document_(document) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return {0, levelRowHeight};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        const QString warning = index.data(levelWarningRole).toString();
        if (warning.isEmpty())
            return;
        QFont font = option.font;
        font.setPixelSize(11);
        font.setBold(true);
        painter->save();
        painter->setFont(font);
        painter->setPen(QApplication::palette().color(warningInk));
        const QRect place = option.rect.adjusted(levelThumbnailSize.width() + 10, 0, -2, -6);
        painter->drawText(place, Qt::AlignBottom,
                          painter->fontMetrics().elidedText(warning, Qt::ElideRight, place.width()));
        painter->restore();
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        if (!index.data(levelWarningRole).toString().isEmpty())
            option->displayAlignment = Qt::AlignLeft | Qt::AlignTop;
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
    rows_->setMinimumHeight(levelRowHeight + levelListBorders);
    rows_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    QLabel* heading = makeLabel(tr("Levels"), "section");
    heading->setFixedHeight(levelHeadingHeight);
    QVBoxLayout* column = makeColumn(this, {.gap = levelPanelGap});
    column->addWidget(heading);
    column->addWidget(rows_, 1);
    column->addLayout(makeButtons(actions->add()));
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

/// They are under the list, where they stay put as it grows.
QLayout* LevelList::makeButtons(QAction* add) {
    QPushButton* adding = makeButton(add->iconText(), "plus", "pill");
    adding->setToolTip(tr("Add an empty level after this one"));
    connect(adding, &QPushButton::clicked, add, &QAction::trigger);
    QToolButton* more =
        makeToolButton(tr("Change this level"), "more", tr("Copy, rename, move or delete this level"));
    more->setToolButtonStyle(Qt::ToolButtonIconOnly);
    more->setFixedSize(38, levelButtonHeight);
    adding->setFixedHeight(levelButtonHeight);
    connect(more, &QToolButton::clicked, this,
            [this, more] { menu_->popup(more->mapToGlobal(more->rect().topRight())); });

    QHBoxLayout* row = makeRow(nullptr, {.gap = 4});
    row->addWidget(adding, 1);
    row->addWidget(more);
    return row;
}

QPoint LevelList::revealLevel(std::size_t level) {
    const QListWidgetItem* item = rows_->item(static_cast<int>(level));
    rows_->scrollToItem(item);
    return rows_->viewport()->mapTo(this, rows_->visualItemRect(item).center());
}

void LevelList::setWarning(std::size_t level, const QString& warning) {
    QListWidgetItem* item = rows_->item(static_cast<int>(level));
    if (item->data(levelWarningRole).toString() != warning)
        item->setData(levelWarningRole, warning);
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
    // Room that the rows have no use for goes to the list of things.
    setMaximumHeight(levelHeadingHeight + (count * levelRowHeight) + levelListBorders + levelButtonHeight +
                     (2 * levelPanelGap));
    rows_->viewport()->update();
}

void LevelList::showCurrent() {
    const std::optional<std::size_t> level = document_.session().level();
    if (const int row = level ? static_cast<int>(*level) : -1; row != rows_->currentRow())
        rows_->setCurrentRow(row);
}

} // namespace understudy
