#pragma once

#include "learning/teaching/protocol/protocol.h"

#include <QByteArrayList>

namespace understudy {

/// Without the blank ones.
inline QByteArrayList linesOf(const std::string& lesson) {
    QByteArrayList lines = QByteArray::fromStdString(lesson).split('\n');
    lines.removeIf([](const QByteArray& line) { return isBlankLine(line.toStdString()); });
    return lines;
}

} // namespace understudy
