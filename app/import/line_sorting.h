#pragma once

#include <QList>
#include <QString>
#include <functional>

// Tells the rows of boards from the titles and remarks around them. In doubt a line is a row, so that a
// mistyped symbol is reported and never taken for a title.
namespace understudy {

struct Alphabet {
    /// Whether a row can hold the letter. It is not asked about a space.
    std::function<bool(char32_t)> has;
    /// As in Sokoban, a board's first and last rows have a `#`.
    bool isWalled = false;
};

struct SortedLine {
    enum class Sort : std::uint8_t {
        Blank,
        Row,
        /// Marked as no row: a comment, a line in quotation marks, "Author: ...", "Level 3".
        Remark,
        /// Unmarked, but not like a row.
        Words
    };

    Sort sort = Sort::Blank;
    /// Without the spaces at its end.
    std::u32string letters;
    /// With them.
    std::size_t fullWidth = 0;
    /// How many of its letters the alphabet has, and how many it lacks. Spaces are neither.
    std::size_t known = 0;
    std::size_t unknown = 0;

    bool isRow() const { return sort == Sort::Row; }
    QString text() const { return QString::fromStdU32String(letters); }
};

/// One for each line.
std::vector<SortedLine> sortLines(const QList<QStringView>& lines, const Alphabet& alphabet);

/// "Level 3", "== Stage 12 ==" and their like.
bool isLevelHeading(const QString& text);
/// "3", "#3", "3." or "[3]".
bool isLevelNumber(const QString& text);

} // namespace understudy
