#include "app/share/page_looks.h"

#include "app/window/look/pictures.h"
#include "app/window/stage/sprite_cache.h"
#include "core/player/billing.h"

#include <QBuffer>
#include <QJsonObject>
#include <cmath>

namespace understudy {
namespace {

/// In pixels. A cell is sharp on a large screen, unless the game has so many pictures that a phone would run
/// out of memory.
constexpr double finestPageCell = 192;
constexpr double longestPagePicture = 1536;
constexpr double mostPagePixels = 12'000'000;

std::size_t framesToShow(const Kind& kind) {
    if (kind.hidden)
        return 0;
    return kind.artwork ? kind.artwork->frames.size() : 1;
}

QSizeF pixelsOf(const Kind& kind, double cell) {
    const QSizeF cells(kind.size.width, kind.size.height);
    const double side = std::min(cell, longestPagePicture / std::max(cells.width(), cells.height()));
    return trimmed({{}, cells * side}, kind).size();
}

QByteArray pngOf(KindId id, const Kind& kind, std::size_t frame, QSizeF size) {
    QImage image(size.toSize().expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    paintKind(painter, image.rect(), id, kind, frame);
    painter.end();
    QBuffer png;
    image.save(&png, "PNG");
    return png.data().toBase64();
}

} // namespace

QJsonArray looksForPage(const Game& game) {
    double pixels = 1;
    for (const Kind& kind : game.kinds) {
        const QSizeF size = pixelsOf(kind, finestPageCell);
        pixels += size.width() * size.height() * static_cast<double>(framesToShow(kind));
    }
    const double share = std::min(1.0, std::sqrt(mostPagePixels / pixels));

    SpriteCache sprites;
    sprites.restyle({game.kinds});
    QJsonArray looks;
    for (KindId id{}; numberOf(id) < game.kinds.size(); id = idAfter(id)) {
        const Kind& kind = game.kind(id);
        QJsonArray frames;
        for (std::size_t frame = 0; frame < framesToShow(kind); ++frame)
            frames.append(QString(pngOf(id, kind, frame, pixelsOf(kind, finestPageCell) * share)));
        looks.append(QJsonObject{{"frames", frames}, {"ink", sprites.inkOf(id).name()}});
    }
    return looks;
}

QByteArray iconForPage(const Game& game) {
    const std::vector<KindId> cast = billingOf(Rulebook(game)).cast;
    if (cast.empty())
        return "data:,";
    const KindId star = cast.at((cast.size() - 1) / 2);
    return "data:image/png;base64," + pngOf(star, game.kind(star), 0, {64, 64});
}

} // namespace understudy
