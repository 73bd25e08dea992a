#include "app/import/tiled_files.h"

#include "app/files/game_file.h"
#include "app/import/import_words.h"
#include "core/model/limits.h"

#include <QBuffer>
#include <QImageReader>

namespace understudy {
namespace {

constexpr qint64 mostPixelsInTileset = qint64{4096} * 4096;
constexpr qint64 mostPixelsInMap = 4 * mostPixelsInTileset;
constexpr qint64 mostTemplateBytes = 64 << 10;

/// Puts the file's name before each place, for messages.
void prefixPlaces(TiledNode& node, const QString& name) {
    node.place = node.place.isEmpty() ? name : placed(name, node.place);
    for (TiledNode& child : node.children)
        prefixPlaces(child, name);
}

bool refersOnward(const TiledNode& root) {
    const TiledNode* object = root.child("object");
    return root.has("source") || (object != nullptr && object->has("template"));
}

void clearColour(QImage& image, const QString& hex) {
    const QColor colour(hex.startsWith('#') ? hex : '#' + hex);
    if (!colour.isValid())
        return;
    const std::span pixels(reinterpret_cast<QRgb*>(image.bits()),
                           static_cast<std::size_t>(image.sizeInBytes()) / sizeof(QRgb));
    std::ranges::replace(pixels, colour.rgb(), qRgba(0, 0, 0, 0));
}

} // namespace

TiledFiles::TiledFiles(const QString& mapPath) : mapPath_(QFileInfo(mapPath).canonicalFilePath()) {}

TiledPart TiledFiles::open(const TiledPart& from, const QString& attribute, const QString& tag) {
    const QString path = pathOf(from, attribute);
    const QString name = cited((*from.node)[attribute]);
    if (path == mapPath_)
        failAt(from.node->place, ImportWords::tr("the map includes itself, as %1").arg(name));
    // A template is copied for each object that uses it, so a large one would swell.
    if (tag == "template" && QFileInfo(path).size() > mostTemplateBytes)
        failAt(from.node->place, ImportWords::tr("the template %1 is too large; the limit is %2 KB")
                                     .arg(name, QString::number(mostTemplateBytes >> 10)));
    if (!files_.contains(path))
        files_.emplace(path, parse(path, *from.node, name));
    const TiledNode& root = files_.at(path);
    if (root.tag != tag)
        failAt(from.node->place, ImportWords::tr("%1 is not a Tiled %2").arg(name, tag));
    if (refersOnward(root))
        failAt(
            from.node->place,
            ImportWords::tr("%1 includes itself or another %2, which Tiled does not allow").arg(name, tag));
    return {&root, QFileInfo(path).dir()};
}

const QImage& TiledFiles::image(const TiledPart& element) {
    const TiledNode* data = element.node->child("data");
    QImage& image = images_[{data ? QString() : pathOf(element, "source"), (*element.node)["trans"], data}];
    if (image.isNull())
        image = decode(element);
    return image;
}

void TiledFiles::spend(QSize pixels, const QString& place) {
    pixels_ += qint64{pixels.width()} * pixels.height();
    if (pixels_ > mostPixelsInMap)
        failAt(place,
               ImportWords::tr("the map's pictures are too large together; use fewer or smaller ones"));
}

QString TiledFiles::pathOf(const TiledPart& from, const QString& attribute) {
    const QString written = (*from.node)[attribute];
    const QFileInfo file(from.folder, QString(written).replace('\\', '/'));
    // A pipe or a device could keep us waiting for ever.
    if (!file.isFile())
        failAt(from.node->place,
               ImportWords::tr("the file %1 is missing; keep a map together with its tilesets and pictures")
                   .arg(cited(written)));
    return file.canonicalFilePath();
}

TiledNode TiledFiles::parse(const QString& path, const TiledNode& from, const QString& name) {
    const Result<std::string> text = readFile(path);
    if (!text)
        failAt(from.place, QString::fromStdString(text.error().message));
    bytes_ += text->size();
    if (bytes_ > limits::fileBytes)
        failAt(from.place, ImportWords::tr("the map's files are too large together; the limit is %1 MB")
                               .arg(limits::fileBytes >> 20U));
    try {
        TiledNode root = parseTiled(QString::fromStdString(*text));
        prefixPlaces(root, name);
        return root;
    } catch (const BadInput& bad) {
        failAt(name, QString::fromUtf8(bad.what()));
    }
}

QImage TiledFiles::decode(const TiledPart& element) {
    const TiledNode& node = *element.node;
    QBuffer embedded;
    QImageReader reader;
    reader.setDecideFormatFromContent(true);
    if (const TiledNode* data = node.child("data")) {
        embedded.setData(QByteArray::fromBase64(data->text.toLatin1()));
        reader.setDevice(&embedded);
    } else {
        reader.setFileName(pathOf(element, "source"));
    }
    const QString name = cited(node["source"]);
    // Drawing an SVG may need fonts, and so a display.
    const QSize size = reader.format().startsWith("svg") ? QSize() : reader.size();
    if (qint64{size.width()} * size.height() > mostPixelsInTileset)
        failAt(node.place, ImportWords::tr("the picture %1 is too large, at %2 by %3; the limit is as many "
                                           "pixels as 4096 by 4096")
                               .arg(name, QString::number(size.width()), QString::number(size.height())));
    spend(size, node.place);
    QImage image = size.isEmpty() ? QImage() : reader.read().convertToFormat(QImage::Format_ARGB32);
    if (image.isNull())
        failAt(node.place,
               ImportWords::tr("the picture %1 cannot be read; use a whole PNG, JPEG, GIF or BMP").arg(name));
    clearColour(image, node["trans"]);
    return image;
}

} // namespace understudy
