#pragma once

#include "core/model/result.h"

#include <QHash>
#include <QImage>
#include <memory>
#include <span>

struct GifFileType;

namespace understudy {

/// Makes a looping GIF, a frame at a time. Each frame stores only the pixels that changed.
class GifWriter {
public:
    /// The colours are chosen to suit the samples. They and all frames have one size, and `Format_RGB32`.
    explicit GifWriter(std::span<const QImage> samples);
    ~GifWriter();
    Q_DISABLE_COPY_MOVE(GifWriter)

    void add(const QImage& frame, int hundredthsOfSecond);
    /// The file's bytes. Nothing can be added afterwards.
    Result<std::string> finish();

private:
    void begin(QSize size);
    std::uint8_t indexOf(QRgb colour);
    void check(int status);

    std::string bytes_;
    GifFileType* file_ = nullptr;
    int error_ = 0;
    std::vector<QRgb> palette_;
    QHash<QRgb, std::uint8_t> nearest_;
    QImage last_;
};

} // namespace understudy
