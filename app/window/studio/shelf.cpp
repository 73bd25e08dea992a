#include "app/window/studio/shelf.h"

#include "app/window/kinds/picture_import.h"
#include "app/window/look/artwork.h"
#include "app/window/look/controls.h"
#include "app/window/look/icons.h"
#include "app/window/look/pictures.h"
#include "app/window/look/words.h"
#include "app/window/play/key_catcher.h"

#include <QMenu>

namespace understudy {

Shelf::Shelf(Document& document, Draft& draft, Selection& selection)
    : document_(document), draft_(draft), selection_(selection), list_(new QListWidget) {
    list_->setAccessibleName(tr("Things"));
    list_->setFocusPolicy(Qt::TabFocus);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setUniformItemSizes(true);
    list_->setIconSize({28, 28});
    list_->setMouseTracking(true);

    QPushButton* make = makeButton(tr("New thing"), "plus", "pill");
    make->setToolTip(tr("Pick, paint or write a new thing. You can also drop a picture file here"));
    letKeepKeys(*list_);
    letKeepKeys(*make);
    QVBoxLayout* column = makeColumn(this);
    column->addWidget(makeLabel(tr("Things"), "section"));
    column->addWidget(list_, 1);
    column->addWidget(make);
    listKinds();
    showPicks();

    connect(make, &QPushButton::clicked, this, [this] { actions_.choosePicture(std::nullopt); });
    connect(&actions_, &KindActions::made, this, &Shelf::pickKind);
    connect(list_, &QListWidget::clicked, this,
            [this](const QModelIndex& index) { clickKind(kindInRow(index.row())); });
    connect(list_, &QListWidget::doubleClicked, this,
            [this](const QModelIndex& index) { editKind(kindInRow(index.row())); });
    connect(list_, &QListWidget::currentRowChanged, this, [this](int row) {
        if (drawing_ && row >= 0)
            selection_.select(kindInRow(row));
    });

    connect(list_, &QListWidget::entered, this,
            [this](const QModelIndex& index) { Q_EMIT pointedAt({kindInRow(index.row())}); });
    connect(list_, &QListWidget::viewportEntered, this, [this] { Q_EMIT pointedAt({}); });
    list_->installEventFilter(this);
    connect(&draft, &Draft::toolChanged, this, &Shelf::showPicks);
    connect(&selection, &Selection::changed, this, &Shelf::showPicks);
    connect(&document, &Document::gameChanged, this, &Shelf::listKinds);
    connect(&document, &Document::applied, this, &Shelf::showPicks);
}

QPoint Shelf::reveal(KindId kind) {
    const QListWidgetItem* item = list_->item(rowOf(kind));
    list_->scrollToItem(item);
    return list_->viewport()->mapTo(this, list_->visualItemRect(item).center());
}

void Shelf::takeDropsOn(QWidget& widget) {
    acceptPictureDrops(widget,
                       [this](const QStringList& paths) { actions_.importFiles(std::nullopt, paths); });
}

bool Shelf::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::KeyPress && takeKey(*static_cast<QKeyEvent*>(event)))
        return true;
    if (event->type() == QEvent::Leave)
        Q_EMIT pointedAt({});
    return QWidget::eventFilter(watched, event);
}

int Shelf::rowOf(std::optional<KindId> kind) const {
    const auto found = std::find(rows_.begin(), rows_.end(), kind);
    return found == rows_.end() ? -1 : static_cast<int>(found - rows_.begin());
}

void Shelf::listKinds() {
    const Game& game = document_.game();
    if (std::exchange(listed_, game.kinds) == game.kinds)
        return;
    // The rows are reused, so that the list stays where it was scrolled to.
    const QSignalBlocker quiet(list_);
    rows_ = game.liveKinds();
    while (list_->count() > std::ssize(rows_))
        delete list_->takeItem(list_->count() - 1);
    for (int row = 0; row < std::ssize(rows_); ++row) {
        QListWidgetItem* item = row < list_->count() ? list_->item(row) : new QListWidgetItem(list_);
        item->setText(textOf(game.kind(kindInRow(row)).name));
        item->setIcon(portraitIcon(game, kindInRow(row)));
        item->setToolTip(plainTip(item->text()));
    }
}

void Shelf::clickKind(KindId kind) {
    if (selection_.kind() == kind && !drawing_ && !document_.hasQuestion())
        selection_.select(std::nullopt);
    else
        pickKind(kind);
}

void Shelf::pickKind(KindId kind) {
    if (document_.hasQuestion())
        draft_.pickKind(kind);
    else
        selection_.select(kind);
    showPicks();
}

void Shelf::editKind(KindId kind) {
    pickKind(kind);
    // Drawing would drop the question, and a child's click is often double.
    if (!document_.hasQuestion())
        Q_EMIT editWanted();
}

void Shelf::contextMenuEvent(QContextMenuEvent* event) {
    const bool byMouse = event->reason() == QContextMenuEvent::Mouse;
    const QListWidgetItem* item =
        byMouse ? list_->itemAt(list_->viewport()->mapFrom(this, event->pos())) : list_->currentItem();
    if (!item)
        return;
    const KindId kind = kindInRow(list_->row(item));
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto add = [&](const QString& icon, const QString& text, auto act) {
        return menu->addAction(lineIcon(icon), text, this, act);
    };
    add("draw-mode", tr("&Rename or change it"), [this, kind] {
        editKind(kind);
    })->setEnabled(!document_.hasQuestion());
    add("picture", tr("&Change picture…"), [this, kind] { actions_.choosePicture(kind); });
    add("board-brush", document_.game().kind(kind).isWords() ? tr("Re&write…") : tr("&Paint it…"),
        [this, kind] { actions_.rework(kind); });
    add("copy", tr("D&uplicate"), [this, kind] { actions_.duplicate(kind); });
    add("delete", tr("&Delete…"), [this, kind] {
        actions_.askToDelete(kind);
    })->setEnabled(!document_.hasQuestion());
    connect(menu, &QMenu::aboutToHide, this, &Shelf::showPicks);
    menu->popup(list_->viewport()->mapToGlobal(list_->visualItemRect(item).center()));
}

bool Shelf::takeKey(const QKeyEvent& key) {
    if (list_->currentRow() < 0)
        return false;
    const KindId kind = kindInRow(list_->currentRow());
    if (key.key() == Qt::Key_Space || key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter)
        clickKind(kind);
    else if (key.key() == Qt::Key_F2)
        editKind(kind);

    else if (key.matches(QKeySequence::Delete) && !document_.hasQuestion())
        actions_.askToDelete(kind);
    else
        return false;
    return true;
}

void Shelf::showPicks() {
    const bool picks =
        document_.hasQuestion() && (draft_.tool() == ToolId::Add || draft_.tool() == ToolId::Change);
    const std::optional<KindId> kind = picks ? draft_.kind() : selection_.kind();
    setLook(list_, picks && !kind ? "lit" : "");
    const QSignalBlocker quiet(list_);
    list_->setCurrentRow(rowOf(kind));
}

} // namespace understudy
