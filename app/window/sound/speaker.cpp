#include "app/window/sound/speaker.h"

#include "app/window/look/words.h"
#include "app/window/sound/wav.h"
#include "core/model/lists.h"

#include <QCoreApplication>
#include <QSettings>

namespace understudy {
namespace {

constexpr auto mutedSetting = "muted";

Wave recordedWave(const Sound& sound) {
    // Recordings are made as loud as they can be, and the built-in effects are not.
    constexpr float loudness = 0.5F;
    Wave wave = decodeWav(QByteArray::fromBase64(QByteArray::fromStdString(sound.wav))).value_or(Wave());
    for (float& sample : wave.samples)
        sample *= loudness;
    return wave;
}

} // namespace

Speaker::Speaker(QObject* parent) : QObject(parent) {
    // The device must be let go while the rest of Qt is still there.
    connect(qApp, &QCoreApplication::aboutToQuit, this, &Speaker::unplug);
}

Speaker& Speaker::instance() {
    auto* speaker = qApp->findChild<Speaker*>(QString(), Qt::FindDirectChildrenOnly);
    return speaker ? *speaker : *new Speaker(qApp);
}

void Speaker::play(const std::string& name, const Game& game) {
    if (isMuted())
        return;
    const Shared<Wave>& wave = waveFor(name, game);
    if (wave->samples.empty())
        return;
    if (output_)
        output_->play(wave);
    Q_EMIT played(textOf(name));
}

void Speaker::hush() {
    if (output_)
        output_->hush();
}

const Shared<Wave>& Speaker::waveFor(const std::string& name, const Game& game) {
    const auto* own = findIf(game.sounds, [&](const Shared<Sound>& sound) { return sound->name == name; });
    const Shared<Sound> source = own ? *own : Shared<Sound>();
    std::erase_if(prepared_, [&](const auto& entry) {
        return entry.second.source && entry.second.source.get() != game.soundNamed(entry.first);
    });
    Prepared& prepared = prepared_[name];
    if (!prepared.wave || prepared.source.get() != source.get())
        prepared = {source, Shared(source ? recordedWave(*source) : synthesise(name))};
    return prepared.wave;
}

bool Speaker::isMuted() { return QSettings().value(mutedSetting).toBool(); }

void Speaker::setMuted(bool muted) {
    QSettings().setValue(mutedSetting, muted);
    hush();
    Q_EMIT mutedChanged();
}

} // namespace understudy
