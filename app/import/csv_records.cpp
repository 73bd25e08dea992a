#include "app/import/csv_records.h"

#include "app/import/level_builder.h"
#include "core/model/limits.h"

#include <QRegularExpression>

namespace understudy {
namespace {

/// Cells cost more memory as text than on a board, so there may be fewer of them.
constexpr std::size_t mostCsvCells = 2 * limits::objects;

QRegularExpressionMatch separatorLineOf(const QString& text) {
    static const QRegularExpression line(R"re(\A"?sep=([^\n])"?[ ]*\n)re");
    return line.match(text);
}

class CsvScanner {
public:
    CsvScanner(QStringView text, QChar separator) : rest_(text), separator_(separator) {}

    bool atEnd() const { return rest_.isEmpty(); }

    CsvRecord record() {
        CsvRecord record{line_};
        for (bool goesOn = true; goesOn;) {
            if (++cells_ > mostCsvCells)
                failAt(placeOf(line_),
                       ImportWords::tr("there are too many cells; the limit is %1").arg(mostCsvCells));
            record.cells << cell();
            goesOn = rest_.startsWith(separator_);
            rest_ = rest_.mid(1);
        }
        ++line_;
        return record;
    }

private:
    QString cell() {
        while (rest_.startsWith(' '))
            rest_ = rest_.mid(1);
        const QString quoted = rest_.startsWith('"') ? quotation() : QString();
        qsizetype end = 0;
        while (end < rest_.size() && rest_[end] != separator_ && rest_[end] != '\n')
            ++end;
        const QStringView bare = rest_.left(end);
        rest_ = rest_.mid(end);
        return (quoted + bare.toString()).trimmed();
    }

    QString quotation() {
        qsizetype close = rest_.indexOf('"', 1);
        while (close > 0 && rest_.mid(close + 1).startsWith('"'))
            close = rest_.indexOf('"', close + 2);
        if (close < 0)
            failAt(placeOf(line_), ImportWords::tr("a quotation mark opens here and never closes"));
        QString inside = rest_.sliced(1, close - 1).toString();
        line_ += static_cast<int>(inside.count('\n'));
        rest_ = rest_.mid(close + 1);
        return inside.replace("\"\"", "\"");
    }

    QStringView rest_;
    QChar separator_;
    int line_ = 1;
    std::size_t cells_ = 0;
};

} // namespace

std::optional<QChar> separatorOf(const QString& text) {
    static const QRegularExpression quotation(R"("[^"\n]*")");
    if (const QRegularExpressionMatch stated = separatorLineOf(text); stated.hasMatch())
        return stated.captured(1).at(0);
    const QString bare = QString(text).remove(quotation);
    const QList<QStringView> lines = linesOf(bare);
    std::optional<QChar> best;
    std::pair<qsizetype, qsizetype> most;
    for (const QChar separator : {u'\t', u';', u','}) {
        const std::pair<qsizetype, qsizetype> uses{
            std::ranges::count_if(lines, [&](QStringView line) { return line.contains(separator); }),
            bare.count(separator)};
        if (uses > most) {
            most = uses;
            best = separator;
        }
    }
    return best;
}

std::vector<CsvRecord> recordsOf(const QString& text, QChar separator) {
    CsvScanner scanner(text, separator);
    if (separatorLineOf(text).hasMatch())
        scanner.record();
    std::vector<CsvRecord> records;
    while (!scanner.atEnd())
        records.push_back(scanner.record());
    return records;
}

} // namespace understudy
