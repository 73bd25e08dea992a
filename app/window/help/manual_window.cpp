#include "app/window/help/manual_window.h"

#include "app/window/look/controls.h"

#include <QShortcut>
#include <QTextBlock>

namespace understudy {

void ManualWindow::showFor(QWidget& window) {
    auto* manual = window.findChild<ManualWindow*>(QString(), Qt::FindDirectChildrenOnly);
    if (!manual)
        manual = new ManualWindow(window);
    manual->show();
    manual->raise();
    manual->activateWindow();
}

ManualWindow::ManualWindow(QWidget& owner)
    : QWidget(&owner, Qt::Window), notFound_(makeLabel(tr("That is not on this page."), "hint")) {
    setWindowTitle(tr("Understudy manual"));
    resize(QSize(980, 720).boundedTo(owner.size()));
    QPushButton* back = makeButton(tr("Back"), "undo");
    search_->setAccessibleName(tr("Search the manual"));
    search_->setPlaceholderText(tr("Search"));
    contents_->setAccessibleName(tr("Contents"));
    contents_->setFixedWidth(240);
    contents_->setWordWrap(true);
    search_->setFixedWidth(contents_->width());

    QVBoxLayout* side = makeColumn();
    side->addWidget(search_);
    side->addWidget(notFound_);
    side->addWidget(contents_, 1);
    side->addWidget(back);
    QHBoxLayout* row = makeRow(this, {.margin = 8, .gap = 8});
    row->addLayout(side);
    row->addWidget(page_, 1);
    notFound_->hide();
    back->hide();

    connect(back, &QPushButton::clicked, page_, &QTextBrowser::backward);
    connect(page_, &QTextBrowser::backwardAvailable, back, &QWidget::setVisible);
    connect(page_, &QTextBrowser::sourceChanged, this, &ManualWindow::listContents);
    connect(contents_, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0)
            page_->scrollTo(page_->headings().at(row));
    });
    connect(search_, &QLineEdit::returnPressed, this, &ManualWindow::search);
    connect(search_, &QLineEdit::textEdited, this, [this] {
        page_->moveCursor(QTextCursor::Start);
        search();
    });
    new QShortcut(QKeySequence::Find, this, [this] { search_->setFocus(); });
    new QShortcut(QKeySequence::Cancel, this, [this] { close(); });
    listContents();
}

void ManualWindow::listContents() {
    const QSignalBlocker quiet(contents_);
    contents_->clear();
    for (const QTextBlock& heading : page_->headings())
        contents_->addItem(heading.text());
}

void ManualWindow::search() {
    notFound_->setVisible(!search_->text().isEmpty() && !page_->findAgain(search_->text()));
}

} // namespace understudy
