#pragma once

#include <QStringList>

namespace understudy {

struct CsvRecord {
    /// The line on which it begins.
    int line = 0;
    /// At least one, each without its quotation marks and the spaces around it.
    QStringList cells;
};

/// The one of `,` `;` and tab that a "sep=" line names, or else that the most lines have. None if no line
/// has any.
std::optional<QChar> separatorOf(const QString& text);

/// As RFC 4180 has them. A "sep=" line is left out. It fails on a quotation that never ends.
std::vector<CsvRecord> recordsOf(const QString& text, QChar separator);

} // namespace understudy
