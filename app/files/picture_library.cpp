#include "app/files/picture_library.h"

#include "app/files/game_file.h"
#include "core/model/lists.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace understudy {
namespace {

QString libraryWords(const QString& english) {
    return QCoreApplication::translate("Library", qUtf8Printable(english));
}

Kind libraryKind(const QJsonObject& entry) {
    const QString picture = entry[u"picture"].toString();
    const QJsonValue size = entry[u"size"];
    return {.name = libraryWords(entry[u"name"].toString(picture)).toStdString(),
            .picture = picture.toStdString(),
            .size = {size[0].toInt(1), size[1].toInt(1)},
            .solid = entry[u"solid"].toBool(),
            .backdrop = entry[u"backdrop"].toBool(),
            .turns = entry[u"turns"].toBool()};
}

std::vector<LibraryPicture> readPictureLibrary() {
    const std::string index = readFile(QStringLiteral(":/resources/pictures/library.json")).value();
    std::vector<LibraryPicture> pictures;
    for (const auto groups = QJsonDocument::fromJson(QByteArray::fromStdString(index)).array();
         const auto& group : groups)
        for (const auto entries = group[u"pictures"].toArray(); const auto& entry : entries)
            pictures.push_back({libraryKind(entry.toObject()), libraryWords(group[u"group"].toString()),
                                libraryWords(entry[u"words"].toString())});
    return pictures;
}

} // namespace

const std::vector<LibraryPicture>& pictureLibrary() {
    static const std::vector<LibraryPicture> pictures = readPictureLibrary();
    return pictures;
}

bool isFoundBy(const LibraryPicture& picture, const QString& search) {
    const QString known =
        QStringList{{}, QString::fromStdString(picture.kind.name), picture.group, picture.words}.join(' ');
    return allOf(search.split(' ', Qt::SkipEmptyParts), [&](const QString& word) {
        // "cats" finds the cat.
        const QString single =
            word.size() > 3 && word.endsWith('s', Qt::CaseInsensitive) ? word.chopped(1) : word;
        return known.contains(' ' + single, Qt::CaseInsensitive);
    });
}

} // namespace understudy
