#include "app/window/launch.h"

#include "app/window/look/icons.h"
#include "app/window/look/theme.h"
#include "app/window/luck.h"
#include "app/window/play/best_score.h"
#include "app/window/play/player_window.h"
#include "app/window/safety/stop_signals.h"
#include "app/window/shell/main_window.h"

#include <QApplication>
#include <QFileInfo>
#include <QScreen>

namespace understudy {
namespace {

constexpr QSize roomyStudio(1440, 900);
constexpr QSize roomyPlayer(960, 700);
/// Left for the title bar and the window's edges.
constexpr QSize frameAllowance(16, 48);

void dressApplication() {
    applyTheme();
    QGuiApplication::setDesktopFileName(QStringLiteral("understudy"));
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

int runMainWindow(const std::function<void(MainWindow&)>& begin) {
    dressApplication();
    FrameClock clock;
    MainWindow window(clock);
    leaveEventLoopOnStopSignals(window);
    QObject::connect(qApp, &QGuiApplication::commitDataRequest, &window.keeper(), &GameKeeper::rescue);
    begin(window);
    const int status = runWindow(window, roomyStudio);
    window.keeper().rescue();
    return status;
}

} // namespace

int runStudio(std::optional<OpenedGame> opened) {
    return runMainWindow([&](MainWindow& window) {
        if (opened)
            window.showGame(std::move(*opened));
    });
}

int runStudioOn(const QString& path) {
    return runMainWindow([&](MainWindow& window) {
        // A complaint needs the window to be there behind it.
        if (!path.isEmpty())
            QTimer::singleShot(0, &window, [&] { window.open(path); });
    });
}

int runPlayer(OpenedGame opened, bool isEndless) {
    dressApplication();
    FrameClock clock;
    BestScore best(opened.path, opened.game);
    if (opened.game.title.empty())
        opened.game.title = QFileInfo(opened.path).completeBaseName().toStdString();
    PlayerWindow window(std::move(opened.game), clock, {windowLuck().generate64(), best.value()});
    QObject::connect(&window, &PlayerWindow::bestBeaten, &window, [&best](int score) { best.offer(score); });
    if (isEndless)
        window.goEndless();
    return runWindow(window, roomyPlayer);
}

} // namespace understudy
