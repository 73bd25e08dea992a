// Grids from a spreadsheet, in which a cell holds a symbol or a kind's name.
#include "app/import/csv_records.h"
#include "app/import/line_sorting.h"
#include "app/import/readers.h"
#include "core/model/lists.h"

#include <QSet>

namespace understudy {
namespace {

bool isOneLetter(const QString& cell) { return cell.size() == (cell.front().isHighSurrogate() ? 2 : 1); }

/// Whether one letter changed, added, dropped or swapped with the next makes one of the other.
bool isOneSlipFrom(QStringView a, QStringView b) {
    while (!a.isEmpty() && b.startsWith(a.front())) {
        a = a.mid(1);
        b = b.mid(1);
    }
    return a.mid(1) == b.mid(1) || a.mid(1) == b || a == b.mid(1) ||
           (a.size() > 1 && b.size() > 1 && a[0] == b[1] && a[1] == b[0] && a.mid(2) == b.mid(2));
}

/// The columns from a record's first filled cell up to the one after its last.
struct FilledCells {
    qsizetype begin = 0;
    qsizetype end = 0;
    qsizetype count = 0;

    static FilledCells of(const CsvRecord& record) {
        FilledCells filled;
        for (qsizetype at = 0; at < record.cells.size(); ++at) {
            if (record.cells[at].isEmpty())
                continue;
            filled.begin = filled.count++ == 0 ? at : filled.begin;
            filled.end = at + 1;
        }
        return filled;
    }
};

/// A row with no gap, such as a wall, which a board may well begin or end with.
bool isClosingRow(const CsvRecord& record) {
    const FilledCells filled = FilledCells::of(record);
    return filled.count > 1 && filled.count == filled.end - filled.begin &&
           (filled.begin == 0 || record.cells[filled.begin] == "#");
}

class CsvReader {
public:
    CsvReader(std::vector<CsvRecord> records, LevelBuilder& builder)
        : records_(std::move(records)), builder_(builder) {
        for (const CsvRecord& record : records_)
            if (FilledCells::of(record).count > 1)
                wordsInRows_.unite({record.cells.begin(), record.cells.end()});
        for (const KindId id : builder.game().liveKinds())
            kindNames_ << QString::fromStdString(builder.game().kind(id).name).toCaseFolded();
    }

    void read() {
        for (const CsvRecord& record : records_) {
            if (FilledCells::of(record).count == 0)
                takeEmpty(record);
            else if (isTitle(record))
                takeTitle(record);
            else
                takeRow(record);
        }
        endBoard();
        for (const Table& table : tables_)
            add(table);
    }

private:
    struct Table {
        QString title;
        std::vector<const CsvRecord*> rows;
    };

    bool isKnown(const QString& cell) const {
        return builder_.inLegend(cell.toStdString()) || builder_.named({cell});
    }

    /// Words by themselves, which are not a kind's name, even a mistyped one.
    bool isTitle(const CsvRecord& record) const {
        const FilledCells filled = FilledCells::of(record);
        const QString& first = record.cells[filled.begin];
        if (isKnown(first) || (isOneLetter(first) && (record.cells.size() > 1 || !isLevelNumber(first))))
            return false;
        if (anyOf(kindNames_, [&](const QString& name) { return isOneSlipFrom(first.toCaseFolded(), name); }))
            return false;
        if (filled.count > 1)
            return first.count(' ') > 1 && allOf(record.cells, [&](const QString& cell) {
                       return cell.isEmpty() || !(isOneLetter(cell) || isKnown(cell));
                   });
        if (record.cells.size() == 1 && first.contains(' '))
            return true;
        const bool mayBeginBoard =
            open_.rows.empty() || !empties_.empty() || isClosingRow(*open_.rows.back());
        const bool isWordy = first.size() > 2 || record.cells.size() == 1;
        return isLevelHeading(first) || (mayBeginBoard && isWordy && !wordsInRows_.contains(first) &&
                                         (filled.begin == 0 || first.contains(' ')));
    }

    void takeEmpty(const CsvRecord& record) {
        if (record.cells.size() > 1 || (builder_.options().oneLevel && !open_.rows.empty()))
            empties_.push_back(&record);
        else
            endBoard();
    }

    void takeTitle(const CsvRecord& record) {
        if (!builder_.options().oneLevel)
            empties_.clear();
        endBoard();
        if (open_.title.isEmpty() || isLevelHeading(record.cells.front()))
            open_.title = record.cells.join(' ');
        else
            builder_.noteWordsLeftOut(record.line);
    }

    /// A spreadsheet writes a line of bare separators both for an empty row and between two boards.
    void takeRow(const CsvRecord& record) {
        if (!empties_.empty() && !builder_.options().oneLevel) {
            const bool partsBoards =
                isClosingRow(record) && (open_.rows.empty() || isClosingRow(*open_.rows.back()));
            if (partsBoards)
                endBoard();
            else if (!open_.rows.empty())
                builder_.note(
                    placeOf(empties_.front()->line),
                    ImportWords::tr(
                        "this empty row is kept in its board; a title in it would begin a new one"));
        }
        keepEmpties();
        open_.rows.push_back(&record);
    }

    void keepEmpties() {
        open_.rows.insert(open_.rows.end(), empties_.begin(), empties_.end());
        empties_.clear();
    }

    void endBoard() {
        while (!empties_.empty() && empties_.back()->cells.size() == 1)
            empties_.pop_back();
        if (!open_.rows.empty()) {
            if (builder_.options().oneLevel || !isClosingRow(*open_.rows.back()))
                keepEmpties();
            tables_.push_back(std::exchange(open_, {}));
        }
        empties_.clear();
    }

    /// A spreadsheet pads every board to its widest, so empty columns count only for a lone, open board.
    qsizetype widthOf(const Table& table) const {
        qsizetype filled = 0;
        qsizetype all = 0;
        for (const CsvRecord* row : table.rows) {
            filled = std::max(filled, FilledCells::of(*row).end);
            all = std::max(all, row->cells.size());
        }
        const bool isClosed = isClosingRow(*table.rows.front()) && isClosingRow(*table.rows.back());
        return tables_.size() > 1 || isClosed ? filled : all;
    }

    void add(const Table& table) {
        const QString place = placeOf(table.rows.front()->line);
        if (&table != tables_.data() && table.title.isEmpty())
            builder_.noteParting(place);
        const Size size = builder_.checkedSize(widthOf(table), std::ssize(table.rows), place);
        auto cell = builder_.addLevel(table.title, place, size).cells.begin();
        for (const CsvRecord* row : table.rows)
            for (int x = 0; x < size.width; ++x)
                *cell++ = stackOf(row->cells.value(x), row->line, x + 1);
    }

    std::uint16_t stackOf(const QString& cell, int line, int column) {
        if (const auto known = stacks_.constFind(cell); known != stacks_.cend())
            return *known;
        FileSymbol symbol = builder_.lookUp(cell.toStdString(), placeOf(line, column));
        if (const std::string name = fitForName(cell); !isOneLetter(cell) && !name.empty())
            symbol.asNew.name = name;
        if (!symbol.things)
            symbol.things = builder_.named({cell});
        builder_.takeDashForFloor(symbol);
        return *stacks_.insert(cell, builder_.addAlone(std::move(symbol)));
    }

    std::vector<CsvRecord> records_;
    LevelBuilder& builder_;
    QSet<QString> wordsInRows_;
    QStringList kindNames_;
    std::vector<Table> tables_;
    Table open_;
    /// Those since the last row, whose meaning depends on what comes next.
    std::vector<const CsvRecord*> empties_;
    QHash<QString, std::uint16_t> stacks_{{QString(), 0}};
};

} // namespace

void readCsvGrids(const QString& text, LevelBuilder& builder) {
    const std::optional<QChar> separator = separatorOf(text);
    std::vector<CsvRecord> records = recordsOf(text, separator.value_or(','));
    // With no separator and no kind's name, each line is a whole row.
    if (!separator && !anyOf(records, [&](const CsvRecord& record) { return builder.named(record.cells); }))
        readTextGrids(text, builder);
    else
        CsvReader(std::move(records), builder).read();
}

bool looksLikeCsv(const QString& text, const LevelBuilder& builder) {
    const std::optional<QChar> separator = separatorOf(text);
    if (!separator || builder.isInLegend(separator->unicode()))
        return false;
    int parted = 0;
    int whole = 0;
    for (const QString& line : QString(text).remove('"').split('\n')) {
        const QStringList cells = line.split(*separator);
        const auto fitting = std::ranges::count_if(cells, [&](const QString& cell) {
            const QString bare = cell.trimmed();
            return !bare.isEmpty() && (isOneLetter(bare) || builder.named({bare}));
        });
        if (fitting > 1)
            ++parted;
        else if (cells.size() == 1 && !line.trimmed().isEmpty())
            ++whole;
    }
    return parted > whole;
}

} // namespace understudy
