#include "app/share/web_player.h"

#include <QCoreApplication>
#include <QDir>

namespace understudy {
namespace {

QStringList webPlayerFolders() {
    if (const QString named = qEnvironmentVariable("UNDERSTUDY_WEB_PLAYER"); !named.isEmpty())
        return {named};
    const QDir program(QCoreApplication::applicationDirPath());
    return {program.filePath(UNDERSTUDY_INSTALLED_DATA "/player"), program.filePath("../web/player")};
}

} // namespace

Result<WebPlayer> WebPlayer::find() {
    for (const QString& folder : webPlayerFolders()) {
        QFile engine(folder + "/engine.wasm");
        QFile script(folder + "/script.js");
        if (engine.open(QIODevice::ReadOnly) && script.open(QIODevice::ReadOnly))
            return WebPlayer{engine.readAll(), script.readAll()};
    }
    return refusal("the web player has not been built; in Understudy's folder, run: ./run export");
}

} // namespace understudy
