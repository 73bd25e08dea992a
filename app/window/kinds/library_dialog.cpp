#include "app/window/kinds/library_dialog.h"

#include "app/files/picture_library.h"
#include "app/window/look/controls.h"
#include "app/window/look/pictures.h"
#include "app/window/look/words.h"

#include <QButtonGroup>
#include <QKeyEvent>
#include <QStyledItemDelegate>

namespace understudy {
namespace {

constexpr int libraryPortraitSide = 56;
constexpr QSize libraryCell(108, 92);

const LibraryPicture& pictureInRow(int row) { return pictureLibrary().at(static_cast<std::size_t>(row)); }

/// Draws a picture only once it is scrolled into view, so that the library opens at once.
class LibraryDelegate : public QStyledItemDelegate {
public:
    explicit LibraryDelegate(QListWidget& list) : QStyledItemDelegate(&list), list_(list) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return libraryCell;
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        option->features |= QStyleOptionViewItem::HasDecoration;
        option->icon = untintedIcon(portraitOf(pictureInRow(index.row()).kind,
                                               qRound(libraryPortraitSide * list_.devicePixelRatio())));
    }

private:
    QListWidget& list_;
};

} // namespace

LibraryDialog::LibraryDialog(const QString& title, QWidget& owner)
    : TaskDialog(title, owner),
      noneFound_(makeLabel(tr("There is no picture of that. You could paint one!"), "soft")) {
    search_->setAccessibleName(tr("Find a picture"));
    search_->setPlaceholderText(tr("Find a picture: cat, space, wall…"));
    search_->setClearButtonEnabled(true);
    pictures_->setAccessibleName(tr("Pictures"));
    pictures_->setViewMode(QListView::IconMode);
    pictures_->setMovement(QListView::Static);
    pictures_->setResizeMode(QListView::Adjust);
    pictures_->setIconSize({libraryPortraitSide, libraryPortraitSide});
    pictures_->setItemDelegate(new LibraryDelegate(*pictures_));
    pictures_->viewport()->setCursor(Qt::PointingHandCursor);
    for (const LibraryPicture& picture : pictureLibrary())
        pictures_->addItem(textOf(picture.kind.name));

    QHBoxLayout* top = makeRow(nullptr, {.gap = 16});
    top->addWidget(makeLabel(tr("Pick a picture"), "heading"));
    top->addWidget(search_, 1);
    body().addLayout(top);
    body().addLayout(makeGroups());
    body().addWidget(noneFound_);
    body().addWidget(pictures_, 1);
    addWay(makeButton(tr("Paint one"), "board-brush"), &LibraryDialog::paintWanted);
    addWay(makeButton(tr("Write words"), "words"), &LibraryDialog::wordsWanted);
    addWay(makeButton(tr("From a file…"), "open"), &LibraryDialog::fileWanted);

    connect(search_, &QLineEdit::textChanged, this, &LibraryDialog::sift);
    connect(pictures_, &QListWidget::itemClicked, this, &LibraryDialog::pick);
    sift();
    resize((7 * libraryCell.width()) + 54, 560);
    openAt(search_);
}

QLayout* LibraryDialog::makeGroups() {
    QStringList groups{QString()};
    for (const LibraryPicture& picture : pictureLibrary())
        if (!groups.contains(picture.group))
            groups.append(picture.group);
    QHBoxLayout* row = makeRow();
    auto* oneAtATime = new QButtonGroup(this);
    for (const QString& group : groups) {
        QPushButton* button = makeButton(group.isEmpty() ? tr("All") : group, {}, "pill");
        button->setCheckable(true);
        button->setChecked(group.isEmpty());
        oneAtATime->addButton(button);
        row->addWidget(button);
        connect(button, &QPushButton::toggled, this, [this, group](bool on) {
            if (!on)
                return;
            group_ = group;
            search_->clear();
            sift();
        });
    }
    return row;
}

void LibraryDialog::addWay(QPushButton* button, void (LibraryDialog::*wanted)()) {
    addToFoot(button);
    connect(button, &QPushButton::clicked, this, &QDialog::accept);
    connect(button, &QPushButton::clicked, this, wanted);
}

void LibraryDialog::sift() {
    const QString search = search_->text().trimmed();
    int best = -1;
    for (int row = 0; row < pictures_->count(); ++row) {
        const LibraryPicture& picture = pictureInRow(row);
        // What is typed is looked for in every group.
        const bool shows =
            search.isEmpty() ? group_.isEmpty() || picture.group == group_ : isFoundBy(picture, search);
        pictures_->setRowHidden(row, !shows);
        if (shows && (best < 0 || search.compare(pictures_->item(row)->text(), Qt::CaseInsensitive) == 0))
            best = row;
    }
    pictures_->setCurrentRow(best);
    noneFound_->setVisible(best < 0);
}

void LibraryDialog::pick(const QListWidgetItem* item) {
    if (item)
        Q_EMIT picked(pictureInRow(pictures_->row(item)).kind);
}

void LibraryDialog::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        pick(pictures_->currentItem());
    else if (event->key() == Qt::Key_Down && search_->hasFocus())
        pictures_->setFocus();
    else
        TaskDialog::keyPressEvent(event);
}

} // namespace understudy
