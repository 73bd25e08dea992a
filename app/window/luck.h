#pragma once

#include <QRandomGenerator>

namespace understudy {

/// Where the window's seeds come from. Unlike Qt's global generator, tests can seed it. For the window's
/// thread only.
inline QRandomGenerator& windowLuck() {
    static QRandomGenerator generator = QRandomGenerator::securelySeeded();
    return generator;
}

} // namespace understudy
