#include "app/window/shell/menus.h"

#include "app/window/gallery/recent_games.h"
#include "app/window/look/theme.h"
#include "app/window/look/words.h"

#include "app/window/help/manual_window.h"
#include <QActionGroup>
#include <QMenuBar>

namespace understudy {

Menus::Menus(QMainWindow& window) : window_(window) {
    QMenuBar* bar = window.menuBar();
    fillFileMenu(*bar->addMenu(tr("&File")));
    const auto addGameMenu = [&](const QString& title, QList<QAction*> MenuItems::*items) {
        slots_.push_back({items, bar->addMenu(title)});
        needGame_ << slots_.back().menu->menuAction();
    };
    addGameMenu(tr("&Edit"), &MenuItems::edit);
    addGameMenu(tr("&Game"), &MenuItems::game);
    addGameMenu(tr("&Play"), &MenuItems::play);
    addGameMenu(tr("&Teach"), &MenuItems::teach);
    fillViewMenu(*bar->addMenu(tr("&View")));
    QMenu* help = bar->addMenu(tr("&Help"));
    help->addAction(tr("&Manual"), QKeySequence(Qt::Key_F1), this,
                    [this] { ManualWindow::showFor(window_); });
    help->addAction(tr("Make Your &First Game"), this, &Menus::guideWanted);
}

void Menus::showGame(const MenuItems* items) {
    for (QAction* action : std::as_const(needGame_))
        action->setEnabled(items != nullptr);
    const MenuItems old = std::exchange(shown_, items ? *items : MenuItems());
    for (const Slot& slot : slots_) {
        for (QAction* action : old.*slot.items)
            slot.menu->removeAction(action);
        slot.menu->insertActions(slot.before, shown_.*slot.items);
    }
}

void Menus::fillFileMenu(QMenu& menu) {
    needGame_ << menu.addAction(tr("All &Games"), QKeySequence(Qt::CTRL | Qt::Key_W), this,
                                &Menus::galleryWanted);
    menu.addAction(tr("&New Game"), QKeySequence::New, this, &Menus::newWanted);
    menu.addAction(tr("&Open…"), QKeySequence::Open, this, &Menus::openWanted);
    QMenu* recent = menu.addMenu(tr("Open &Recent"));
    connect(&menu, &QMenu::aboutToShow, this, [this, recent] { fillRecentMenu(*recent); });
    menu.addSeparator();
    needGame_ << menu.addAction(tr("&Save"), QKeySequence::Save, this, &Menus::saveWanted);
    needGame_ << menu.addAction(tr("Save &As…"), QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_S), this,
                                &Menus::saveAsWanted);
    menu.addSeparator();
    slots_.push_back({&MenuItems::file, &menu, menu.addSeparator()});
    menu.addAction(tr("&Quit"), QKeySequence(Qt::CTRL | Qt::Key_Q), &window_, &QWidget::close)
        ->setMenuRole(QAction::QuitRole);
}

void Menus::fillRecentMenu(QMenu& menu) {
    menu.clear();
    for (const QString& path : recentGames())
        menu.addAction(plainCaption(recentNameOf(path)), this, [this, path] { Q_EMIT recentChosen(path); });
    menu.setEnabled(!menu.isEmpty());
}

void Menus::fillViewMenu(QMenu& menu) {
    auto* themes = new QActionGroup(&menu);
    const auto addTheme = [&](Theme theme, const QString& text) {
        QAction* action = themes->addAction(menu.addAction(text, this, [theme] { chooseTheme(theme); }));
        action->setCheckable(true);
        action->setChecked(savedTheme() == theme);
    };
    addTheme(Theme::System, tr("Same Colours as the &Computer"));
    addTheme(Theme::Light, tr("&Light"));
    addTheme(Theme::Dark, tr("&Dark"));
    menu.addSeparator();
    slots_.push_back({&MenuItems::view, &menu, menu.addSeparator()});
    menu.addAction(tr("&Full Screen"), QKeySequence(Qt::Key_F11), this,
                   [this] { window_.setWindowState(window_.windowState() ^ Qt::WindowFullScreen); });
}

} // namespace understudy
