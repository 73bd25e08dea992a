#include "app/window/gallery/recent_games.h"

#include "app/files/game_page.h"

#include <QFileInfo>
#include <QSettings>

namespace understudy {
namespace {

constexpr auto recentSetting = "recentGames";
constexpr qsizetype recentGamesKept = 8;

QStringList recentGamesBut(const QString& path) {
    QStringList paths = recentGames();
    paths.removeAll(QFileInfo(path).absoluteFilePath());
    return paths;
}

} // namespace

QStringList recentGames() { return QSettings().value(recentSetting).toStringList(); }

QString recentNameOf(const QString& path) {
    return isNamedAsPage(path) ? QFileInfo(path).fileName() : QFileInfo(path).completeBaseName();
}

void rememberGame(const QString& path) {
    QStringList paths = recentGamesBut(path);
    paths.prepend(QFileInfo(path).absoluteFilePath());
    QSettings().setValue(recentSetting, paths.mid(0, recentGamesKept));
}

void forgetGame(const QString& path) { QSettings().setValue(recentSetting, recentGamesBut(path)); }

} // namespace understudy
