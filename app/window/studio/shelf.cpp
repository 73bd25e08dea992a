#include "app/window/studio/shelf.h"

#include "app/window/look/controls.h"
#include "app/window/look/pictures.h"
#include "app/window/look/words.h"

#include <QEvent>

namespace understudy {
namespace {

constexpr int levelRowHeight = 32;
constexpr int levelRowsShown = 4;

QListWidget* makeShelfList(const QString& name) {
    auto* list = new QListWidget;
    list->setAccessibleName(name);
    list->setFocusPolicy(Qt::TabFocus);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setUniformItemSizes(true);
    list->setIconSize({28, 28});
    list->setMouseTracking(true);
    return list;
}

} // namespace

Shelf::Shelf(Document& document, Draft& draft, Selection& selection)
    : document_(document), draft_(draft), selection_(selection), kinds_(makeShelfList(tr("Things"))),
      levels_(makeShelfList(tr("Levels"))) {
    QVBoxLayout* column = makeColumn(this);
    column->addWidget(makeLabel(tr("Things"), "section"));
    column->addWidget(kinds_, 1);
    column->addWidget(makeLabel(tr("Levels"), "section"));
    column->addWidget(levels_);
    listKinds();
    listLevels();
    showPicks();

    for (const auto chosen : {&QListWidget::itemClicked, &QListWidget::itemActivated}) {
        connect(kinds_, chosen, this, &Shelf::pickKind);
        connect(levels_, chosen, this, [this](const QListWidgetItem* item) {
            document_.start(static_cast<std::size_t>(levels_->row(item)));
        });
    }
    connect(kinds_, &QListWidget::entered, this,
            [this](const QModelIndex& index) { Q_EMIT pointedAt({static_cast<KindId>(index.row())}); });
    connect(kinds_, &QListWidget::viewportEntered, this, [this] { Q_EMIT pointedAt({}); });
    kinds_->installEventFilter(this);
    connect(&draft, &Draft::toolChanged, this, &Shelf::showPicks);
    connect(&selection, &Selection::changed, this, &Shelf::showPicks);
    connect(&document, &Document::gameChanged, this, &Shelf::listKinds);
    connect(&document, &Document::applied, this, &Shelf::showPicks);
}

QPoint Shelf::reveal(KindId kind) { return reveal(*kinds_, static_cast<int>(kind)); }

QPoint Shelf::revealLevel(std::size_t level) { return reveal(*levels_, static_cast<int>(level)); }

QPoint Shelf::reveal(QListWidget& list, int row) {
    const QListWidgetItem* item = list.item(row);
    list.scrollToItem(item);
    return list.viewport()->mapTo(this, list.visualItemRect(item).center());
}

bool Shelf::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Leave)
        Q_EMIT pointedAt({});
    return QWidget::eventFilter(watched, event);
}

void Shelf::listKinds() {
    const Game& game = document_.game();
    if (std::exchange(listed_, game.kinds) == game.kinds)
        return;
    kinds_->clear();
    for (KindId id{}; numberOf(id) < game.kinds.size(); id = idAfter(id)) {
        auto* item = new QListWidgetItem(portraitIcon(game, id), textOf(game.kind(id).name), kinds_);
        item->setToolTip(plainTip(item->text()));
    }
}

void Shelf::listLevels() {
    for (std::size_t number = 1; number <= document_.game().levels.size(); ++number) {
        auto* item = new QListWidgetItem(tr("Level %1").arg(number), levels_);
        item->setSizeHint({0, levelRowHeight});
    }
    levels_->setFixedHeight((std::min(levels_->count(), levelRowsShown) * levelRowHeight) + 8);
}

void Shelf::pickKind(const QListWidgetItem* item) {
    const auto kind = static_cast<KindId>(kinds_->row(item));
    if (document_.question())
        draft_.pickKind(kind);
    else
        selection_.select(selection_.kind() == kind ? std::nullopt : std::optional(kind));
    showPicks();
}

void Shelf::showPicks() {
    const bool picks =
        document_.hasQuestion() && (draft_.tool() == ToolId::Add || draft_.tool() == ToolId::Change);
    const std::optional<KindId> kind = picks ? draft_.kind() : selection_.kind();
    const std::optional<std::size_t> level = document_.session().level();
    setLook(kinds_, picks && !kind ? "lit" : "");
    kinds_->setCurrentRow(kind ? static_cast<int>(*kind) : -1);
    levels_->setCurrentRow(level ? static_cast<int>(*level) : -1);
}

} // namespace understudy
