#pragma once

#include "core/sound/mixer.h"

#include <QTimer>
#include <memory>

class QAudioSink;
class QIODevice;

namespace understudy {

/// Feeds the computer's audio device, which it holds only while there are sounds. With no device they are
/// dropped.
class AudioOutput {
public:
    AudioOutput();
    ~AudioOutput();
    Q_DISABLE_COPY_MOVE(AudioOutput)

    void play(const Shared<Wave>& wave);
    void hush() { mixer_.hush(); }

private:
    void open();
    void feed();
    void close();

    Mixer mixer_;
    std::unique_ptr<QAudioSink> sink_;
    QIODevice* stream_ = nullptr;
    QTimer feeding_;
    int silentFeeds_ = 0;
};

} // namespace understudy
