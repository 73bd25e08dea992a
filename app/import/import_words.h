#pragma once

#include "core/format/json_text.h"

#include <QCoreApplication>

// How the readers name a place in a file, and fail.
namespace understudy {

struct ImportWords {
    Q_DECLARE_TR_FUNCTIONS(ImportWords)
};

inline QString placeOf(int line) { return ImportWords::tr("line %1").arg(line); }
inline QString placeOf(int line, qsizetype column) {
    return ImportWords::tr("line %1, column %2").arg(line).arg(column);
}

/// "PLACE: WORDS", or with no place the words alone.
inline QString placed(const QString& place, const QString& words) {
    return place.isEmpty() ? words : place + ": " + words;
}

/// In quotation marks, short, and with no control characters.
inline QString cited(const std::string& text) { return QString::fromStdString(quote(text)); }
inline QString cited(const QString& text) { return cited(text.toStdString()); }

/// Gives up on the file. `readLevelFile` turns this into a problem.
[[noreturn]] inline void failAt(const QString& place, const QString& cause) {
    throw BadInput(placed(place, cause).toStdString());
}

} // namespace understudy
