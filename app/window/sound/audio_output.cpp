#include "app/window/sound/audio_output.h"

#include <QAudioSink>
#include <QLoggingCategory>
#include <QMediaDevices>

namespace understudy {
namespace {

constexpr int outputSamplesPerSecond = 44'100;
constexpr int feedMilliseconds = 10;
/// Long enough to last through a slow frame, and short enough that a sound seems to come at once.
constexpr int bufferMicroseconds = 70'000;
/// Opening takes a moment, so the device is kept through the gaps in a game.
constexpr int mostSilentFeeds = 10'000 / feedMilliseconds;

QAudioDevice usualAudioDevice() {
    // Qt 6.4 prints a warning, in no category of its own, where there is no sound server.
    QLoggingCategory& log = *QLoggingCategory::defaultCategory();
    const bool warned = log.isWarningEnabled();
    log.setEnabled(QtWarningMsg, false);
    QAudioDevice device = QMediaDevices::defaultAudioOutput();
    log.setEnabled(QtWarningMsg, warned);
    return device;
}

} // namespace

AudioOutput::AudioOutput() : mixer_(outputSamplesPerSecond) {
    feeding_.setInterval(feedMilliseconds);
    feeding_.callOnTimeout([this] { feed(); });
}

AudioOutput::~AudioOutput() = default;

void AudioOutput::play(const Shared<Wave>& wave) {
    if (!stream_)
        open();
    if (stream_)
        mixer_.play(wave);
}

void AudioOutput::open() {
    const QAudioDevice device = usualAudioDevice();
    if (device.isNull())
        return;
    QAudioFormat format;
    format.setSampleRate(outputSamplesPerSecond);
    format.setChannelCount(1);
    format.setSampleFormat(QAudioFormat::Int16);
    sink_ = std::make_unique<QAudioSink>(device, format);
    sink_->setBufferSize(format.bytesForDuration(bufferMicroseconds));
    stream_ = sink_->start();
    silentFeeds_ = 0;
    feeding_.start();
}

void AudioOutput::feed() {
    silentFeeds_ = mixer_.isSilent() ? silentFeeds_ + 1 : 0;
    if (stream_ == nullptr || sink_->state() == QAudio::StoppedState || silentFeeds_ > mostSilentFeeds) {
        close();
        return;
    }
    std::vector<std::int16_t> samples(static_cast<std::size_t>(sink_->bytesFree()) / sizeof(std::int16_t));
    mixer_.fill(samples);
    const QByteArrayView bytes(std::as_bytes(std::span(samples)).data(), 2 * std::ssize(samples));
    if (!bytes.isEmpty())
        stream_->write(bytes.data(), bytes.size());
}

void AudioOutput::close() {
    feeding_.stop();
    mixer_.hush();
    stream_ = nullptr;
    sink_.reset();
}

} // namespace understudy
