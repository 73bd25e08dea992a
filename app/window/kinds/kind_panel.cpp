#include "app/window/kinds/kind_panel.h"

#include "app/window/kinds/picture_import.h"
#include "app/window/look/controls.h"

#include <QApplication>
#include <QKeyEvent>
#include <QStackedLayout>

namespace understudy {

KindPanel::KindPanel(Document& document, Selection& selection)
    : selection_(selection), actions_(document, *this), form_(new KindForm(document, selection, actions_)) {
    setAccessibleName(tr("The chosen thing"));
    setLook(this, "panel");
    auto* pages = new QStackedLayout(this);
    pages->addWidget(makeEmptyPage());
    pages->addWidget(makeFilledPage());
    const auto turnPage = [this, pages] { pages->setCurrentIndex(selection_.kind() ? 1 : 0); };
    connect(&selection, &Selection::changed, this, turnPage);
    turnPage();

    connect(&actions_, &KindActions::made, &selection, &Selection::select);
    acceptPictureDrops(*this,
                       [this](const QStringList& paths) { actions_.importFiles(selection_.kind(), paths); });
}

QWidget* KindPanel::makeFilledPage() {
    QPushButton* copy = makeButton(tr("Duplicate"), "copy", "pill");
    QPushButton* remove = makeButton(tr("Delete…"), "delete", "pill");
    copy->setToolTip(tr("Make another thing like this one, with its rules"));
    copy->setAccessibleName(tr("Duplicate this thing"));
    remove->setAccessibleName(tr("Delete this thing"));
    for (const auto& [button, act] :
         {std::pair(copy, &KindActions::duplicate), std::pair(remove, &KindActions::askToDelete)})
        connect(button, &QPushButton::clicked, this, [this, act = act] {
            if (const std::optional<KindId> id = selection_.kind())
                (actions_.*act)(*id);
        });

    auto* page = new QWidget;
    QVBoxLayout* column = makeColumn(page, {.margin = 6});
    QScrollArea* scroller = makeScroller(form_);
    connect(form_, &KindForm::unfolded, scroller, [scroller](QWidget* fields) {
        settleLayouts();
        scroller->ensureWidgetVisible(fields, 0, 0);
    });
    column->addWidget(scroller, 1);
    QHBoxLayout* foot = makeRow();
    column->addLayout(foot);
    foot->addWidget(copy);
    foot->addWidget(remove);
    return page;
}

QWidget* KindPanel::makeEmptyPage() {
    QLabel* words = makeLabel(tr("A game is made of things: a hero, walls, treasure."), "soft");
    words->setWordWrap(true);
    words->setAlignment(Qt::AlignCenter);
    QPushButton* make = makeButton(tr("Make a thing"), "plus", "primary");
    connect(make, &QPushButton::clicked, this, [this] { actions_.choosePicture(std::nullopt); });

    auto* page = new QWidget;
    QVBoxLayout* column = makeColumn(page, {.margin = 20, .gap = 14});
    column->addStretch();
    column->addWidget(words);
    column->addWidget(make);
    column->addStretch();
    return page;
}

void KindPanel::showEvent(QShowEvent* /*event*/) { qApp->installEventFilter(this); }

void KindPanel::hideEvent(QHideEvent* /*event*/) { qApp->removeEventFilter(this); }

/// Buttons and shortcuts leave the focus where it is, so a field would not hear that the typing is over.
bool KindPanel::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::MouseButtonPress && event->type() != QEvent::ShortcutOverride &&
        event->type() != QEvent::Shortcut)
        return false;
    const QWidget* focus = QApplication::focusWidget();
    if (!form_->isAncestorOf(focus))
        return false;
    if (event->type() == QEvent::ShortcutOverride) {
        // A field would keep these for its own history, and the maker means the game's.
        const auto* key = static_cast<QKeyEvent*>(event);
        return key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo);
    }
    const auto* widget = qobject_cast<QWidget*>(watched);
    if (event->type() == QEvent::Shortcut ||
        (widget != nullptr && widget != focus && !focus->isAncestorOf(widget)))
        form_->finishTyping();
    return false;
}

} // namespace understudy
