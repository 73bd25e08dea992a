#pragma once

#include "app/import/tiled_node.h"

#include <QDir>
#include <QImage>
#include <map>

namespace understudy {

/// A tileset or a template, in the map or in a file of its own.
struct TiledPart {
    const TiledNode* node = nullptr;
    /// The paths in it are relative to this.
    QDir folder;
};

/// The files that a map refers to. Each is read once, and all together are kept within limits.
class TiledFiles {
public:
    explicit TiledFiles(const QString& mapPath);

    /// The tileset or template, as `tag` says, in the file that the attribute of `from` names.
    TiledPart open(const TiledPart& from, const QString& attribute, const QString& tag);
    /// What an `image` element shows, with its transparent colour cleared.
    const QImage& image(const TiledPart& element);
    /// Counts pixels that are about to be decoded or copied, and fails if the map has needed too many.
    void spend(QSize pixels, const QString& place);

private:
    static QString pathOf(const TiledPart& from, const QString& attribute);
    TiledNode parse(const QString& path, const TiledNode& from, const QString& name);
    QImage decode(const TiledPart& element);

    QString mapPath_;
    std::map<QString, TiledNode> files_;
    /// By path and transparent colour, since many tiles may be cut from one; or else by the embedded data.
    std::map<std::tuple<QString, QString, const TiledNode*>, QImage> images_;
    std::size_t bytes_ = 0;
    qint64 pixels_ = 0;
};

} // namespace understudy
