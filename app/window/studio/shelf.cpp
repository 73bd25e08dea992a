#include "app/window/studio/shelf.h"

#include "app/window/look/controls.h"
#include "app/window/look/pictures.h"
#include "app/window/look/words.h"

#include <QEvent>

namespace understudy {

Shelf::Shelf(Document& document, Draft& draft, Selection& selection)
    : document_(document), draft_(draft), selection_(selection), list_(new QListWidget) {
    list_->setAccessibleName(tr("Things"));
    list_->setFocusPolicy(Qt::TabFocus);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setUniformItemSizes(true);
    list_->setIconSize({28, 28});
    list_->setMouseTracking(true);
    QVBoxLayout* column = makeColumn(this);
    column->addWidget(makeLabel(tr("Things"), "section"));
    column->addWidget(list_, 1);
    listKinds();
    showPicks();

    for (const auto chosen : {&QListWidget::itemClicked, &QListWidget::itemActivated})
        connect(list_, chosen, this, &Shelf::pickKind);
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

bool Shelf::eventFilter(QObject* watched, QEvent* event) {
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
    list_->clear();
    rows_ = game.liveKinds();
    for (const KindId id : rows_) {
        auto* item = new QListWidgetItem(portraitIcon(game, id), textOf(game.kind(id).name), list_);
        item->setToolTip(plainTip(item->text()));
    }
}

void Shelf::pickKind(const QListWidgetItem* item) {
    const KindId kind = kindInRow(list_->row(item));
    if (document_.question())
        draft_.pickKind(kind);
    else
        selection_.select(selection_.kind() == kind && !drawing_ ? std::nullopt : std::optional(kind));
    showPicks();
}

void Shelf::showPicks() {
    const bool picks =
        document_.hasQuestion() && (draft_.tool() == ToolId::Add || draft_.tool() == ToolId::Change);
    const std::optional<KindId> kind = picks ? draft_.kind() : selection_.kind();
    setLook(list_, picks && !kind ? "lit" : "");
    list_->setCurrentRow(rowOf(kind));
}

} // namespace understudy
