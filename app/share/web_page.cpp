#include "app/share/web_page.h"

#include "app/files/game_file.h"
#include "app/files/game_page.h"
#include "app/share/page_looks.h"
#include "app/share/web_player.h"
#include "core/format/game_text.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

namespace understudy {
namespace {

QByteArray builtInText(const QString& name) {
    QFile file(":/" + name);
    return file.open(QIODevice::ReadOnly | QIODevice::Text) ? file.readAll() : QByteArray();
}

QByteArray pageIcon(const QByteArray& name) {
    return builtInText("resources/icons/" + name + ".svg").replace("#000", "currentColor").simplified();
}

/// Fills each `{{name}}` and `{{icon:name}}`. What is filled in is not looked at again.
QByteArray filledIn(const QByteArray& form, const QHash<QByteArray, QByteArray>& fields) {
    QByteArray page;
    qsizetype done = 0;
    for (qsizetype open = form.indexOf("{{"); open >= 0; open = form.indexOf("{{", done)) {
        const qsizetype close = form.indexOf("}}", open);
        const QByteArray name = form.sliced(open + 2, close - open - 2);
        page += form.sliced(done, open - done);
        page += name.startsWith("icon:") ? pageIcon(name.split(':').last()) : fields.value(name);
        done = close + 2;
    }
    return page + form.sliced(done);
}

QByteArray kitFor(const Game& game, const QByteArray& text, const QString& title, const WebPlayer& player) {
    // After the four bytes of its length, this is a zlib stream.
    const QByteArray engine = qCompress(player.engine, 9).sliced(4);
    const QByteArray mark = QCryptographicHash::hash(text, QCryptographicHash::Sha1).toHex();
    return QJsonDocument({{"title", title},
                          {"mark", QString(mark)},
                          {"looks", looksForPage(game)},
                          {"engine", QString(engine.toBase64())}})
        .toJson(QJsonDocument::Compact);
}

QByteArray pageOf(const Game& game, const QString& title, const WebPlayer& player) {
    const QByteArray text = QByteArray::fromStdString(writeGame(game));
    const QByteArray licence = builtInText("LICENSE");
    const qsizetype terms = licence.indexOf("Permission");
    return filledIn(builtInText("app/web/page.html"),
                    {{"version", UNDERSTUDY_VERSION},
                     {"title", title.toHtmlEscaped().toUtf8()},
                     {"favicon", iconForPage(game)},
                     {"game", jsonForPage(text)},
                     {"style", builtInText("app/web/page.css")},
                     {"kit", jsonForPage(kitFor(game, text, title, player))},
                     {"script", player.script},
                     {"licence", licence.sliced(terms, licence.indexOf("---") - terms).trimmed()}});
}

Result<> writePage(const std::string& page, const QString& path) {
    if (std::ssize(page) > largestFileFor(path))
        return refusal("it would be too large to open again");
    // Whatever is shared must open again, even at the limits.
    return gameTextIn(page).and_then(readGame).and_then(
        [&](const Game& /*reread*/) { return replaceFile(path, page); });
}

} // namespace

Result<> exportPage(const Game& game, const QString& standInTitle, const QString& path) {
    const QString title = game.title.empty() ? standInTitle : QString::fromStdString(game.title);
    const auto write = [&](const WebPlayer& player) -> Result<> {
        if (path.endsWith(".understudy", Qt::CaseInsensitive))
            return refusal("that is a name for a game; a page's name ends in .html");
        return writePage(pageOf(game, title, player).toStdString(), path);
    };
    if (const Result<> written = WebPlayer::find().and_then(write); !written)
        return problemWith(path,
                           QString::fromStdString("the page was not written: " + written.error().message));
    return {};
}

} // namespace understudy
