#include "app/window/launch.h"

#include "app/window/look/icons.h"
#include "app/window/look/theme.h"
#include "app/window/play/player_window.h"
#include "app/window/shell/main_window.h"

#include <QApplication>
#include <QScreen>

namespace understudy {
namespace {

constexpr QSize roomyStudio(1440, 900);
constexpr QSize roomyPlayer(960, 700);
/// Left for the title bar and the window's edges.
constexpr QSize frameAllowance(16, 48);

void dressApplication() {
    applyTheme();
    QApplication::setWindowIcon(colourIcon("understudy").pixmap(128));
}

int runWindow(QWidget& window, QSize roomy) {
    const QSize room = window.screen()->availableSize() - frameAllowance;
    window.resize(roomy.boundedTo(room));
    if (room.width() < roomy.width() && room.height() < roomy.height())
        window.showMaximized();
    else
        window.show();
    return QApplication::exec();
}

} // namespace

int runStudio(std::optional<OpenedGame> opened) {
    dressApplication();
    FrameClock clock;
    MainWindow window(clock);
    if (opened)
        window.showGame(std::move(*opened));
    return runWindow(window, roomyStudio);
}

int runPlayer(Game game) {
    dressApplication();
    FrameClock clock;
    PlayerWindow window(std::move(game), clock);
    return runWindow(window, roomyPlayer);
}

} // namespace understudy
