#include "app/window/play/best_score.h"

#include "app/window/look/words.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QSettings>

namespace understudy {
namespace {

/// A path is no use as a key, since the settings take its slashes for groups.
QString bestScoreKey(const QString& path) {
    const QByteArray place = QFileInfo(path).canonicalFilePath().toUtf8();
    return place.isEmpty()
               ? QString()
               : "bestScores/" + QCryptographicHash::hash(place, QCryptographicHash::Sha1).toHex();
}

} // namespace

BestScore::BestScore(const QString& path, const Game& saved)
    : key_(bestScoreKey(path)), title_(textOf(saved.title)) {}

int BestScore::value() const {
    if (key_.isEmpty())
        return unsaved_;
    const QSettings settings;
    return settings.value(key_ + "/title").toString() == title_ ? settings.value(key_ + "/score").toInt() : 0;
}

void BestScore::offer(int score) {
    if (score > value())
        store(score);
}

void BestScore::followTo(const QString& path, const Game& saved) {
    const int score = value();
    *this = BestScore(path, saved);
    store(score);
}

void BestScore::store(int score) {
    QSettings settings;
    if (key_.isEmpty()) {
        unsaved_ = score;
    } else if (score == 0) {
        settings.remove(key_);
    } else {
        settings.setValue(key_ + "/title", title_);
        settings.setValue(key_ + "/score", score);
    }
}

} // namespace understudy
