#pragma once

#include "core/model/media.h"
#include "core/model/result.h"
#include "core/sound/effects.h"

#include <QByteArray>
#include <QString>

namespace understudy {

constexpr int longestSoundSeconds = 30;

/// Reads a WAV file of any depth and rate, and mixes its channels into one.
Result<Wave> decodeWav(QByteArray bytes);

/// The file as a game keeps it: one channel of 16 bits, called what the file is. A problem names the file.
Result<Sound> importSound(const QString& path);

} // namespace understudy
