#include "app/window/shell/main_window.h"

#include "app/files/game_page.h"
#include "app/window/gallery/recent_games.h"
#include "app/window/help/guide.h"
#include "app/window/lesson/lesson_replay.h"
#include "app/window/look/file_drops.h"
#include "app/window/look/theme.h"
#include "app/window/look/words.h"

namespace understudy {

MainWindow::MainWindow(FrameClock& clock) : clock_(clock) {
    pages_->addWidget(gallery_);
    setCentralWidget(new QWidget);
    QVBoxLayout* column = makeColumn(centralWidget(), {.gap = 0});
    column->addLayout(notices_);
    column->addWidget(pages_, 1);
    setMinimumSize(1200, 600);
    connect(gallery_, &Gallery::starterChosen, this, &MainWindow::startFrom);
    connect(gallery_, &Gallery::recentChosen, this, &MainWindow::open);
    connect(gallery_, &Gallery::newWanted, this, &MainWindow::startAfresh);
    connect(&menus_, &Menus::newWanted, this, &MainWindow::startAfresh);
    connect(gallery_, &Gallery::guideWanted, this, &MainWindow::startGuided);
    connect(&menus_, &Menus::guideWanted, this, &MainWindow::startGuided);
    connect(gallery_, &Gallery::openWanted, this, &MainWindow::askAndOpen);
    connect(&menus_, &Menus::galleryWanted, this, &MainWindow::goToGallery);
    connect(&menus_, &Menus::openWanted, this, &MainWindow::askAndOpen);
    connect(&menus_, &Menus::recentChosen, this, &MainWindow::open);
    connect(&menus_, &Menus::saveWanted, &keeper_, &GameKeeper::save);
    connect(&menus_, &Menus::saveAsWanted, &keeper_, &GameKeeper::saveAs);
    connect(&keeper_, &GameKeeper::gameWanted, this, &MainWindow::showGame);
    connect(&keeper_, &GameKeeper::becameUnsaved, this, &MainWindow::showTitle);
    const auto isGame = [](const QString& path) {
        return isNamedAsPage(path) || path.endsWith(".understudy");
    };
    acceptFileDrops(*this, isGame, [this](const QStringList& paths) {
        // The program that the file came from waits until the drop is over, and opening may ask a question.
        QTimer::singleShot(0, this, [this, path = paths.front()] { open(path); });
    });
    setStudio(nullptr);
}

void MainWindow::showGame(OpenedGame opened) {
    // A starter that was still being learned must not take this game's place.
    delete study_;
    if (!opened.path.isEmpty())
        rememberGame(opened.path);
    // A page is somebody's finished game. What is made from it gets a file of its own.
    const bool isRemix = isNamedAsPage(opened.path);
    setStudio(new Studio(std::move(opened.game), isRemix ? QString() : opened.path, clock_));
    if (isRemix)
        remixNotice_->tell(
            tr("This is your own copy of the game. Change anything you like: the page stays as it was."),
            {{tr("OK")}});
    connect(studio_, &Studio::galleryWanted, this, &MainWindow::goToGallery);
    connect(studio_, &Studio::saveWanted, &keeper_, &GameKeeper::save);
    connect(&studio_->document(), &Document::gameChanged, this, &MainWindow::showTitle);
    connect(&studio_->document(), &Document::kept, this, &MainWindow::showTitle);
}

bool MainWindow::event(QEvent* event) {
    if (event->type() == QEvent::ThemeChange && savedTheme() == Theme::System)
        applyTheme();
    return QMainWindow::event(event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(keeper_.mayClose());
    if (event->isAccepted())
        keeper_.retire();
}

void MainWindow::startFrom(const Starter& starter, Invitation invitation) {
    if (invitation == Invitation::Play) {
        delete study_;
        study_ = new QuickStudy(starter.board, starter.lesson, this);
        connect(study_, &QuickStudy::learned, this, &MainWindow::play);
        connect(study_, &QuickStudy::failed, this,
                [this](const Problem& why) { files_.complain(tr("That game could not be made."), why); });
        return;
    }
    showGame({starter.board, {}});
    if (invitation == Invitation::Watch)
        new LessonReplay(*studio_, starter.lesson, clock_);
}

void MainWindow::play(const Game& game) {
    study_.clear();
    showGame({game, {}});
    studio_->document().send(command::SetAsking{false});
}

void MainWindow::startAfresh() {
    if (!keeper_.mayClose())
        return;
    showGame({newGame(), {}});
    studio_->mode().setDrawing(true);
}

void MainWindow::startGuided() {
    if (!keeper_.mayClose())
        return;
    showGame({firstGame(), {}});
    studio_->mode().setDrawing(true);
    new Guide(*studio_);
}

void MainWindow::askAndOpen() {
    if (const QString path = files_.askWhatToOpen(); !path.isEmpty())
        open(path);
}

void MainWindow::open(const QString& path) {
    std::optional<OpenedGame> opened = files_.open(path);
    if (!opened) {
        gallery_->refresh();
        return;
    }
    const bool hadUnsavedWork = hasUnsavedWork();
    if (!keeper_.mayClose())
        return;
    // That work may just have been saved into the very file that was read.
    if (hadUnsavedWork)
        opened = files_.open(path);
    if (opened)
        showGame(std::move(*opened));
}

void MainWindow::goToGallery() {
    if (keeper_.mayClose()) {
        gallery_->refresh();
        setStudio(nullptr);
    }
}

bool MainWindow::hasUnsavedWork() const { return studio_ != nullptr && studio_->document().hasUnsavedWork(); }

void MainWindow::setStudio(Studio* studio) {
    remixNotice_->hide();
    if (Studio* old = std::exchange(studio_, studio)) {
        old->playback().pause();
        pages_->removeWidget(old);
        old->deleteLater();
    }
    if (studio)
        pages_->setCurrentIndex(pages_->addWidget(studio));
    pages_->currentWidget()->setFocus();
    menus_.showGame(studio ? &studio->menuItems() : nullptr);
    keeper_.follow(studio ? &studio->document() : nullptr);
    showTitle();
}

void MainWindow::showTitle() {
    setWindowTitle(studio_ ? tr("%1[*] – Understudy").arg(plainTitle(studio_->document().title()))
                           : tr("Understudy"));
    setWindowModified(hasUnsavedWork());
}

} // namespace understudy
