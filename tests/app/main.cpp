#include "app/window/luck.h"
#include "app/window/sound/speaker.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>

int main(int argc, char* argv[]) {
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    QApplication::setOrganizationName(QStringLiteral("Understudy"));
    QApplication::setApplicationName(QStringLiteral("Understudy"));
    understudy::Speaker::instance().unplug();
    understudy::windowLuck().seed(1);
    // Suites run side by side, and none may touch the settings or the data of whoever runs them.
    const QTemporaryDir settings;
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());
    qputenv("XDG_DATA_HOME", settings.path().toLocal8Bit());
    return understudy::runSuites(argc, argv);
}
