#pragma once

#include "app/window/sound/audio_output.h"
#include "core/model/game.h"

#include <QObject>
#include <map>

namespace understudy {

/// Plays sounds by name, for the whole program.
class Speaker : public QObject {
    Q_OBJECT

public:
    static Speaker& instance();

    /// Plays the game's own sound of that name, or else the built-in one. One that is missing or damaged is
    /// silent.
    void play(const std::string& name, const Game& game);
    void hush();
    /// From now on no sound reaches a device, though `played` still tells of each.
    void unplug() { output_.reset(); }

    /// It is remembered from one run to the next.
    static bool isMuted();
    void setMuted(bool muted);

Q_SIGNALS:
    void played(const QString& name);
    void mutedChanged();

private:
    /// A sound that is ready to play, and the game's own that it was made from, if it was.
    struct Prepared {
        Shared<Sound> source;
        Shared<Wave> wave;
    };

    explicit Speaker(QObject* parent);
    const Shared<Wave>& waveFor(const std::string& name, const Game& game);

    std::optional<AudioOutput> output_{std::in_place};
    std::map<std::string, Prepared> prepared_;
};

} // namespace understudy
