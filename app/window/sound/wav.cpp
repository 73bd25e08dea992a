#include "app/window/sound/wav.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>
#include <cmath>
#include <sndfile.hh>

namespace understudy {
namespace {

constexpr int mostSoundMegabytes = 32;
constexpr int mostChannels = 8;
constexpr int highestSampleRate = 384'000;

struct WavWords {
    Q_DECLARE_TR_FUNCTIONS(WavWords)
};

tl::unexpected<Problem> wavRefusal(const QString& cause) { return refusal(cause.toStdString()); }

QBuffer& wavBuffer(void* buffer) { return *static_cast<QBuffer*>(buffer); }

sf_count_t seekInWav(sf_count_t offset, int whence, void* data) {
    QBuffer& buffer = wavBuffer(data);
    const qint64 from = whence == SEEK_END ? buffer.size() : buffer.pos();
    // A damaged file may point anywhere, and QBuffer would print a warning.
    buffer.seek(std::clamp<qint64>(offset + (whence == SEEK_SET ? 0 : from), 0, buffer.size()));
    return buffer.pos();
}

/// Lets libsndfile use a QBuffer for a file.
SF_VIRTUAL_IO bufferAccess() {
    return {.get_filelen = [](void* data) -> sf_count_t { return wavBuffer(data).size(); },
            .seek = seekInWav,
            .read = [](void* to, sf_count_t count, void* data) -> sf_count_t {
                return wavBuffer(data).read(static_cast<char*>(to), count);
            },
            .write = [](const void* from, sf_count_t count, void* data) -> sf_count_t {
                return wavBuffer(data).write(static_cast<const char*>(from), count);
            },
            .tell = [](void* data) -> sf_count_t { return wavBuffer(data).pos(); }};
}

std::vector<float> readAsOneChannel(SndfileHandle& file) {
    const auto channels = static_cast<std::size_t>(file.channels());
    std::vector<float> all(static_cast<std::size_t>(file.frames()) * channels);
    std::vector<float> mixed(static_cast<std::size_t>(file.readf(all.data(), file.frames())));
    for (std::size_t index = 0; index < mixed.size() * channels; ++index)
        if (std::isfinite(all[index]))
            mixed[index / channels] += std::clamp(all[index], -1.0F, 1.0F) / static_cast<float>(channels);
    return mixed;
}

QByteArray encodeWav(const Wave& wave) {
    QBuffer buffer;
    buffer.open(QIODevice::ReadWrite);
    SF_VIRTUAL_IO access = bufferAccess();
    SndfileHandle(access, &buffer, SFM_WRITE, int{SF_FORMAT_WAV} | int{SF_FORMAT_PCM_16}, 1,
                  wave.samplesPerSecond)
        .write(wave.samples.data(), std::ssize(wave.samples));
    return buffer.data();
}

Result<QByteArray> readSoundFile(const QString& path) {
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return wavRefusal(WavWords::tr("it is not a file that can be opened"));
    if (file.size() > qint64{mostSoundMegabytes} * 1024 * 1024)
        return wavRefusal(WavWords::tr("it is too large; the limit is %1 MB").arg(mostSoundMegabytes));
    return file.readAll();
}

std::string soundNameFor(const QFileInfo& file) {
    constexpr qsizetype mostLetters = 40;
    const QString name = file.completeBaseName()
                             .replace(QRegularExpression(R"([_\x00-\x1f])"), " ")
                             .simplified()
                             .left(mostLetters);
    return (name.isEmpty() ? WavWords::tr("my sound") : name).toStdString();
}

} // namespace

Result<Wave> decodeWav(QByteArray bytes) {
    // libsndfile knows many other formats, which a game's file is not to reach.
    if (bytes.mid(8, 4) != "WAVE")
        return wavRefusal(WavWords::tr("it is not a WAV file"));
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    SF_VIRTUAL_IO access = bufferAccess();
    SndfileHandle file(access, &buffer);
    if (file.error() != SF_ERR_NO_ERROR || file.channels() > mostChannels ||
        file.samplerate() > highestSampleRate)
        return wavRefusal(WavWords::tr("it is damaged, or a sort of WAV file that cannot be read"));
    if (file.frames() > sf_count_t{longestSoundSeconds} * file.samplerate())
        return wavRefusal(WavWords::tr("it is too long; the limit is %1 seconds").arg(longestSoundSeconds));
    Wave wave{file.samplerate(), readAsOneChannel(file)};
    if (wave.samples.empty())
        return wavRefusal(WavWords::tr("there is no sound in it"));
    return wave;
}

Result<Sound> importSound(const QString& path) {
    const QFileInfo file(path);
    const Result<Wave> wave = readSoundFile(path).and_then(decodeWav);
    if (!wave)
        return wavRefusal(WavWords::tr("“%1” was not added: %2.")
                              .arg(file.fileName(), QString::fromStdString(wave.error().message)));
    return Sound{soundNameFor(file), encodeWav(*wave).toBase64().toStdString()};
}

} // namespace understudy
