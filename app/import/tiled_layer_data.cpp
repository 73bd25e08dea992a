#include "app/import/tiled_layer_data.h"

#include "app/import/import_words.h"

#include <QtEndian>
#include <zstd.h>
#include <zstd_errors.h>
#define ZLIB_CONST
#include <zlib.h>

namespace understudy {
namespace {

[[noreturn]] void failAsSwollen(const QString& place) {
    failAt(place, ImportWords::tr("the layer holds more tiles than its width and height have room for"));
}

[[noreturn]] void failAsDamaged(const QString& place) {
    failAt(place, ImportWords::tr("the layer's packed tiles are damaged or cut off"));
}

QByteArray inflated(const QByteArray& packed, qsizetype most, const QString& place) {
    QByteArray bytes(most + 1, Qt::Uninitialized);
    z_stream stream{};
    stream.next_in = reinterpret_cast<const Bytef*>(packed.constData());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_out = static_cast<uInt>(bytes.size());
    constexpr int zlibOrGzip = MAX_WBITS + 32;
    const bool isWhole =
        inflateInit2(&stream, zlibOrGzip) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    if (stream.avail_out == 0)
        failAsSwollen(place);
    if (!isWhole)
        failAsDamaged(place);
    return bytes.chopped(stream.avail_out);
}

QByteArray unpackedZstd(const QByteArray& packed, qsizetype most, const QString& place) {
    QByteArray bytes(most, Qt::Uninitialized);
    const std::size_t size = ZSTD_decompress(bytes.data(), static_cast<std::size_t>(most), packed.constData(),
                                             static_cast<std::size_t>(packed.size()));
    if (ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall)
        failAsSwollen(place);
    if (ZSTD_isError(size) != 0)
        failAsDamaged(place);
    return bytes.left(static_cast<qsizetype>(size));
}

std::vector<std::uint32_t> tilesFromBase64(const TiledNode& holder, const QString& compression,
                                           std::size_t count) {
    const auto decoded = QByteArray::fromBase64Encoding(holder.text.simplified().remove(' ').toLatin1(),
                                                        QByteArray::AbortOnBase64DecodingErrors);
    if (!decoded)
        failAsDamaged(holder.place);
    QByteArray bytes = *decoded;
    const qsizetype most = static_cast<qsizetype>(count) * qsizetype{sizeof(std::uint32_t)};
    if (compression == "zlib" || compression == "gzip")
        bytes = inflated(bytes, most, holder.place);
    else if (compression == "zstd")
        bytes = unpackedZstd(bytes, most, holder.place);
    else if (!compression.isEmpty())
        failAt(
            holder.place,
            ImportWords::tr("the compression %1 is unknown; use zlib, gzip or zstd").arg(cited(compression)));
    std::vector<std::uint32_t> tiles(static_cast<std::size_t>(bytes.size()) / sizeof(std::uint32_t));
    if (!tiles.empty())
        qFromLittleEndian<std::uint32_t>(bytes.constData(), std::ssize(tiles), tiles.data());
    return tiles;
}

std::vector<std::uint32_t> tilesFromCsv(const TiledNode& holder) {
    std::vector<std::uint32_t> tiles;
    for (const QStringView line : qTokenize(holder.text, u'\n'))
        for (const QStringView digits : qTokenize(line, u','))
            if (!digits.trimmed().isEmpty())
                tiles.push_back(tileNumberOf(digits, holder.place));
    return tiles;
}

std::vector<std::uint32_t> tilesAsEncoded(const TiledNode& data, const TiledNode& holder, std::size_t count) {
    const QString encoding = data["encoding"];
    if (encoding.isEmpty() || !holder.tiles.empty())
        return holder.tiles;
    if (encoding == "csv")
        return tilesFromCsv(holder);
    if (encoding != "base64")
        failAt(data.place,
               ImportWords::tr("the encoding %1 is unknown; use csv or base64").arg(cited(encoding)));
    return tilesFromBase64(holder, data["compression"], count);
}

} // namespace

std::vector<std::uint32_t> decodeTiles(const TiledNode& data, const TiledNode& holder, std::size_t count) {
    std::vector<std::uint32_t> tiles = tilesAsEncoded(data, holder, count);
    if (tiles.size() != count)
        failAt(holder.place,
               ImportWords::tr("the layer holds %1 tiles and should hold %2").arg(tiles.size()).arg(count));
    return tiles;
}

} // namespace understudy
