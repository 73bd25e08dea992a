#include "app/share/gif_writer.h"

#include <array>
#include <gif_lib.h>

namespace understudy {
namespace {

constexpr int gifColours = 256;
/// The last colour stands for "as in the frame before".
constexpr std::uint8_t unchangedPixel = gifColours - 1;

std::span<const QRgb> rowOf(const QImage& image, int y) {
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-reinterpret-cast): this is how Qt hands out pixels.
    return {reinterpret_cast<const QRgb*>(image.constScanLine(y)), static_cast<std::size_t>(image.width())};
}

/// giflib sorts the pixels into boxes by five bits of each channel. Each box then takes its pixels' true
/// mean, so that a flat colour stays as it is.
std::vector<QRgb> paletteFor(std::span<const QImage> samples) {
    std::array<std::vector<GifByteType>, 3> channels;
    for (const QImage& sample : samples)
        for (int y = 0; y < sample.height(); ++y)
            for (const QRgb pixel : rowOf(sample, y)) {
                channels[0].push_back(static_cast<GifByteType>(qRed(pixel)));
                channels[1].push_back(static_cast<GifByteType>(qGreen(pixel)));
                channels[2].push_back(static_cast<GifByteType>(qBlue(pixel)));
            }
    std::vector<GifByteType> boxes(channels[0].size());
    std::array<GifColorType, gifColours> rough{};
    int count = unchangedPixel;
    GifQuantizeBuffer(static_cast<unsigned>(boxes.size()), 1, &count, channels[0].data(), channels[1].data(),
                      channels[2].data(), boxes.data(), rough.data());

    struct Sum {
        std::array<std::int64_t, 3> channels{};
        std::int64_t pixels = 0;

        int mean(std::size_t channel) const { return static_cast<int>(channels.at(channel) / pixels); }
    };
    std::array<Sum, gifColours> sums{};
    for (std::size_t pixel = 0; pixel < boxes.size(); ++pixel) {
        Sum& sum = sums.at(boxes[pixel]);
        ++sum.pixels;
        for (std::size_t channel = 0; channel < channels.size(); ++channel)
            sum.channels.at(channel) += channels.at(channel)[pixel];
    }
    std::vector<QRgb> palette;
    for (const Sum& sum : std::span(sums).first(unchangedPixel))
        if (sum.pixels > 0)
            palette.push_back(qRgb(sum.mean(0), sum.mean(1), sum.mean(2)));
    return palette;
}

/// At least one pixel, since a frame cannot be empty.
QRect changedPart(const QImage& before, const QImage& after) {
    if (before.isNull())
        return after.rect();
    QRect part;
    for (int y = 0; y < after.height(); ++y) {
        const std::span<const QRgb> old = rowOf(before, y);
        const std::span<const QRgb> now = rowOf(after, y);
        const auto left = static_cast<int>(std::ranges::mismatch(old, now).in1 - old.begin());
        if (left == after.width())
            continue;
        const auto end =
            static_cast<int>(old.rend() - std::mismatch(old.rbegin(), old.rend(), now.rbegin()).first);
        part |= QRect(left, y, end - left, 1);
    }
    return part.isNull() ? QRect(0, 0, 1, 1) : part;
}

int appendToGif(GifFileType* file, const GifByteType* bytes, int count) {
    const std::span<const GifByteType> more(bytes, static_cast<std::size_t>(count));
    static_cast<std::string*>(file->UserData)->append(more.begin(), more.end());
    return count;
}

} // namespace

GifWriter::GifWriter(std::span<const QImage> samples) : palette_(paletteFor(samples)) {
    file_ = EGifOpen(&bytes_, appendToGif, &error_);
    if (file_)
        begin(samples.front().size());
}

GifWriter::~GifWriter() {
    if (file_)
        EGifCloseFile(file_, nullptr);
}

void GifWriter::begin(QSize size) {
    constexpr int bitsOfColour = 8;
    std::array<GifColorType, gifColours> colours{};
    std::ranges::transform(palette_, colours.begin(), [](QRgb colour) {
        return GifColorType{static_cast<GifByteType>(qRed(colour)), static_cast<GifByteType>(qGreen(colour)),
                            static_cast<GifByteType>(qBlue(colour))};
    });
    const ColorMapObject map{gifColours, bitsOfColour, false, colours.data()};
    EGifSetGifVersion(file_, true);
    check(EGifPutScreenDesc(file_, size.width(), size.height(), bitsOfColour, 0, &map));

    constexpr std::string_view looping = "NETSCAPE2.0";
    constexpr std::array<GifByteType, 3> forEver{1, 0, 0};
    check(EGifPutExtensionLeader(file_, APPLICATION_EXT_FUNC_CODE));
    check(EGifPutExtensionBlock(file_, looping.size(), looping.data()));
    check(EGifPutExtensionBlock(file_, forEver.size(), forEver.data()));
    check(EGifPutExtensionTrailer(file_));
}

void GifWriter::add(const QImage& frame, int hundredthsOfSecond) {
    if (error_ != 0)
        return;
    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, hundredthsOfSecond, unchangedPixel};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    check(EGifPutExtension(file_, GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));

    const QRect part = changedPart(last_, frame);
    check(EGifPutImageDesc(file_, part.x(), part.y(), part.width(), part.height(), false, nullptr));
    const auto left = static_cast<std::size_t>(part.x());
    std::vector<GifPixelType> line(static_cast<std::size_t>(part.width()));
    for (int y = part.top(); y <= part.bottom(); ++y) {
        const std::span<const QRgb> now = rowOf(frame, y).subspan(left);
        const std::span<const QRgb> old =
            last_.isNull() ? std::span<const QRgb>() : rowOf(last_, y).subspan(left);
        for (std::size_t x = 0; x < line.size(); ++x)
            line[x] = !old.empty() && old[x] == now[x] ? unchangedPixel : indexOf(now[x]);
        check(EGifPutLine(file_, line.data(), part.width()));
    }
    last_ = frame;
}

std::uint8_t GifWriter::indexOf(QRgb colour) {
    if (const auto known = nearest_.constFind(colour); known != nearest_.cend())
        return *known;
    const auto distance = [colour](QRgb other) {
        const int red = qRed(other) - qRed(colour);
        const int green = qGreen(other) - qGreen(colour);
        const int blue = qBlue(other) - qBlue(colour);
        return (red * red) + (green * green) + (blue * blue);
    };
    const auto best = std::ranges::min_element(palette_, {}, distance);
    return *nearest_.insert(colour, static_cast<std::uint8_t>(best - palette_.begin()));
}

void GifWriter::check(int status) {
    if (status == GIF_ERROR && error_ == 0)
        error_ = file_->Error;
}

Result<std::string> GifWriter::finish() {
    if (error_ == 0)
        EGifCloseFile(std::exchange(file_, nullptr), &error_);
    if (error_ != 0)
        return refusal(GifErrorString(error_));
    return std::move(bytes_);
}

} // namespace understudy
