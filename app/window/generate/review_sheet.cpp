#include "app/window/generate/review_sheet.h"

#include "app/window/look/controls.h"
#include "app/window/look/icons.h"
#include "app/window/look/theme.h"
#include "app/window/look/words.h"
#include "app/window/safety/notice_bar.h"
#include "app/window/stage/stage_navigator.h"
#include "core/player/counters.h"

#include <QKeyEvent>

namespace understudy {

ReviewSheet::ReviewSheet(Document& document, FrameClock& clock, QWidget& owner)
    : QDialog(&owner), document_(document), clock_(clock), offers_(document), forge_(document, offers_),
      form_(new WishForm(document, locking_->view())), grid_(new OfferGrid(document, offers_)),
      training_(new TrainingPage(forge_)),
      show_(new BotShow(
          {beginLevel(Shared(Board::blank({})), document.game(), 1, {}), document.session().rules()},
          clock)) {
    setWindowTitle(tr("More levels"));
    setMinimumSize(1000, 540);
    show_->setFixedHeight(104);
    QVBoxLayout* stage = makeColumn(watching_);
    stage->addWidget(show_);
    stage->addWidget(&show_->stage(), 1);
    show_->stage().show();
    new StageNavigator(show_->stage());
    for (QWidget* page : QWidgetList{grid_, watching_, locking_, training_})
        pages_->addWidget(page);

    QHBoxLayout* middle = makeRow(nullptr, {.gap = 12});
    middle->addWidget(makeSide());
    middle->addWidget(pages_, 1);
    QVBoxLayout* column = makeColumn(this, {.margin = 12, .gap = 8});
    column->addLayout(middle, 1);
    column->addLayout(makeFoot());
    joinPages();
}

ReviewSheet::~ReviewSheet() {
    // The widgets refer to the offers and the forge, which as members would otherwise go before them.
    offers_.disconnect();
    forge_.disconnect();
    show_->disconnect(this);
    delete side_;
    delete pages_;
}

QWidget* ReviewSheet::makeSide() {
    make_ = makeButton(tr("Make levels"), "more-levels", "primary");
    connect(make_, &QPushButton::clicked, this, &ReviewSheet::make);
    side_ = new QWidget;
    side_->setFixedWidth(216);
    QVBoxLayout* column = makeColumn(side_, {.gap = 12});
    column->addWidget(make_);
    column->addWidget(form_, 1);
    return side_;
}

QLayout* ReviewSheet::makeFoot() {
    stop_ = makeButton(tr("Stop"), "stop");
    approveAll_ = makeButton(tr("Approve all"), "all");
    undo_ = new QAction(lineIcon("undo"), tr("Undo"), this);
    undo_->setShortcuts(QKeySequence::Undo);
    undo_->setToolTip(tr("Take back the last approval"));
    addAction(undo_);
    QPushButton* close = makeButton(tr("Close"), "close");
    status_->setMostLines(3);
    progress_->setTextVisible(false);
    progress_->setAccessibleName(tr("Progress"));
    QVBoxLayout* words = makeColumn(nullptr, {.gap = 4});
    words->addWidget(status_);
    words->addWidget(progress_);
    QHBoxLayout* foot = makeRow(nullptr, {.gap = 8});
    foot->addLayout(words, 1);
    for (QPushButton* button : {stop_, approveAll_, makeActionButton(undo_), close})
        foot->addWidget(button);
    connect(stop_, &QPushButton::clicked, &forge_, &LevelForge::stop);
    connect(approveAll_, &QPushButton::clicked, this, [this] { offers_.approve(approvable()); });
    connect(undo_, &QAction::triggered, this, [this] { document_.send(command::Undo{}); });
    connect(close, &QPushButton::clicked, this, &QWidget::close);
    return foot;
}

void ReviewSheet::joinPages() {
    connect(grid_, &OfferGrid::watchWanted, this, &ReviewSheet::watch);
    connect(grid_, &OfferGrid::editWanted, this, &ReviewSheet::edit);
    connect(show_, &BotShow::toggled, this, [this](bool on) { turnTo(on ? watching_ : grid_); });
    connect(form_, &WishForm::lockingWanted, this, [this] { turnTo(locking_); });
    connect(form_, &WishForm::trainingWanted, this, [this] { turnTo(training_); });
    connect(&forge_, &LevelForge::trainingNeeded, this, [this] { turnTo(training_); });
    connect(locking_, &LockPage::finished, this, &ReviewSheet::leavePage);
    connect(training_, &TrainingPage::finished, this, &ReviewSheet::leavePage);
    connect(&offers_, &Offers::changed, this, &ReviewSheet::refresh);
    connect(&forge_, &LevelForge::changed, this, [this] { showStatus(forge_.status(), forge_.hasFailed()); });
    connect(&document_, &Document::refused, this, [this](const QString& why) {
        if (isVisible())
            showStatus(why, true);
    });
    connect(&document_, &Document::gameChanged, this, [this] {
        if (isVisible())
            form_->followGame();
    });
}

void ReviewSheet::present() {
    offers_.followRules();
    form_->followGame();
    openedAt_ = document_.session().revision();
    const QWidget* owner = parentWidget()->window();
    resize(owner->size() - QSize(40, 40));
    move(owner->geometry().center() - rect().center());
    open();
    refresh();
    if (offers_.all().empty() && forge_.work() == LevelForge::Work::None && !form_->usesNetwork())
        make();
}

void ReviewSheet::reject() {
    if (pages_->currentWidget() == grid_)
        QDialog::reject();
    else
        leavePage();
}

/// In a dialog, Enter would press whichever button was made first.
void ReviewSheet::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        QDialog::keyPressEvent(event);
}

void ReviewSheet::closeEvent(QCloseEvent* event) {
    leavePage();
    QDialog::closeEvent(event);
}

/// Training may go on while the maker does something else.
void ReviewSheet::hideEvent(QHideEvent* event) {
    if (!event->spontaneous() && forge_.work() == LevelForge::Work::Making)
        forge_.stop();
}

void ReviewSheet::make() {
    leavePage();
    const Result<levels::Order> order = form_->order();
    if (!order) {
        showStatus(textOf(order.error()), true);
        return;
    }
    grid_->revealNext();
    forge_.make(*order, form_->usesNetwork());
}

void ReviewSheet::turnTo(QWidget* page) {
    if (page != watching_)
        show_->stop();
    side_->setVisible(page == grid_ || page == training_);
    pages_->setCurrentWidget(page);
    (page == grid_ ? make_ : page)->setFocus();
    refresh();
}

void ReviewSheet::watch(std::size_t index) {
    const levels::NewLevel& level = offers_.at(index).level;
    show_->replay(document_.session().rules(), level.board,
                  {.verdict = bots::Verdict::Winnable, .plan = level.proof});
}

void ReviewSheet::edit(std::size_t index) {
    edited_ = index;
    editing_ = new EditPage(document_.game(), offers_.at(index).level.board, clock_);
    connect(editing_, &EditPage::finished, this, &ReviewSheet::leavePage);
    pages_->addWidget(editing_);
    turnTo(editing_);
    editing_->editor().setFocus();
}

void ReviewSheet::leavePage() {
    if (EditPage* page = std::exchange(editing_, nullptr)) {
        if (page->isChanged())
            offers_.replace(edited_, page->board());
        pages_->removeWidget(page);
        page->deleteLater();
    }
    turnTo(grid_);
}

std::vector<std::size_t> ReviewSheet::approvable() const {
    std::vector<std::size_t> indices;
    for (std::size_t index = 0; index < offers_.all().size(); ++index)
        if (offers_.at(index).state == Offer::State::Proved && !offers_.levelOf(index))
            indices.push_back(index);
    return indices;
}

void ReviewSheet::showStatus(const QString& status, bool isTrouble) {
    status_->setSentence(status.toStdString(), {});
    status_->setInk(isTrouble ? warningInk : QPalette::WindowText);
    if (forge_.work() == LevelForge::Work::None && isVisible())
        alertScreenReader(*status_);
    refresh();
}

void ReviewSheet::refresh() {
    if (!isVisible())
        return;
    const bool isWorking = forge_.work() != LevelForge::Work::None;
    const bool isReviewing = pages_->currentWidget() == grid_;
    make_->setEnabled(!isWorking);
    stop_->setVisible(isWorking);
    progress_->setVisible(isWorking);
    progress_->setValue(qRound(forge_.progress() * progress_->maximum()));
    approveAll_->setEnabled(isReviewing && !approvable().empty());
    undo_->setEnabled(isReviewing && document_.session().revision() != openedAt_);
    approveAll_->setVisible(isReviewing);
    buttonOf(*undo_)->setVisible(isReviewing);
}

} // namespace understudy
