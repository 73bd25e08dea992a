#include "app/files/starters.h"

#include "app/files/game_file.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace understudy {
namespace {

/// These files are built into the program, so a fault in one is our own mistake.
template <typename T> T builtIn(Result<T> result) {
    if (!result)
        qFatal("%s", result.error().message.c_str());
    return std::move(*result);
}

} // namespace

std::vector<Starter> starters() {
    const std::string index = builtIn(readFile(QStringLiteral(":/boards/gallery.json")));
    std::vector<Starter> all;
    for (const auto entries = QJsonDocument::fromJson(QByteArray::fromStdString(index)).array();
         const auto& entry : entries) {
        const QString name = entry[u"name"].toString();
        const QString stem = QStringLiteral(":/boards/") + name;
        all.push_back({name.toStdString(), entry[u"blurb"].toString().toStdString(),
                       builtIn(loadGame(stem + QStringLiteral(".understudy"))),
                       builtIn(readFile(stem + QStringLiteral(".lesson")))});
    }
    return all;
}

Game firstGame() { return builtIn(loadGame(QStringLiteral(":/resources/first-game.understudy"))); }

Game newGame() { return builtIn(loadGame(QStringLiteral(":/resources/new-game.understudy"))); }

} // namespace understudy
