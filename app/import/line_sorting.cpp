#include "app/import/line_sorting.h"

#include "core/model/lists.h"

#include <QRegularExpression>

namespace understudy {
namespace {

using LineSort = SortedLine::Sort;

/// No more of a line than this is needed to tell what it is.
constexpr std::size_t lettersToSortBy = 400;

QRegularExpression anyCase(const char* pattern) {
    return QRegularExpression(QString::fromUtf8(pattern), QRegularExpression::CaseInsensitiveOption);
}

bool hasWall(const SortedLine& line) { return line.letters.find(U'#') != std::u32string::npos; }

/// A run of letters with a vowel, and at least three different ones; or two of a script that is not Latin.
bool holdsAWord(const QString& text) {
    static const QRegularExpression run(R"(\p{L}{2,})");
    static const QRegularExpression vowel = anyCase("[aeiouy]");
    for (const QRegularExpressionMatch& match : run.globalMatch(text)) {
        const QString word = match.captured().toLower();
        const qsizetype different = QSet<QChar>(word.begin(), word.end()).size();
        const bool isAscii = allOf(word, [](QChar letter) { return letter.unicode() < 0x80; });
        if (isAscii ? different >= 3 && word.contains(vowel) : different >= 2)
            return true;
    }
    return false;
}

bool readsAsWords(const QString& text, const SortedLine& line) {
    static const QRegularExpression ornament(R"(^[^\p{L}\d]+|[^\p{L}\d]+$)");
    const QString inner = QString(text).remove(ornament);
    const auto wordy =
        std::ranges::count_if(inner, [](QChar letter) { return letter.isLetterOrNumber() || letter == ' '; });
    const auto letters = std::ranges::count_if(inner, [](QChar letter) { return letter.isLetterOrNumber(); });
    return wordy * 10 >= inner.size() * 7 && static_cast<std::ptrdiff_t>(line.unknown) * 3 >= letters &&
           holdsAWord(inner);
}

/// By the line alone.
LineSort firstSortOf(const SortedLine& line, const Alphabet& alphabet) {
    static const QRegularExpression comment(R"(^\s*(;|//|::))");
    static const QRegularExpression marked =
        anyCase(R"(^\s*(['"‘“].*['"’”]$|(title|author):|\p{L}{2}[\p{L} _-]{0,30}:(\s|$)))");
    if (line.letters.empty())
        return LineSort::Blank;
    // These are how a level is written out, so they hold even in a legend that has every letter.
    if (line.letters.starts_with(U"Title: ") || line.letters.starts_with(U"Board: "))
        return LineSort::Remark;
    if (line.unknown == 0 && !QChar::isDigit(line.letters.back()))
        return LineSort::Row;
    const QString text = QString::fromStdU32String(line.letters.substr(0, lettersToSortBy));
    if (isLevelHeading(text))
        return line.unknown > 1 ? LineSort::Remark : LineSort::Words;
    if (line.unknown == 0)
        return LineSort::Row;
    if (text.contains(comment) || (line.unknown > 1 && text.contains(marked)))
        return LineSort::Remark;
    const bool cannotBeWalled = alphabet.isWalled && !hasWall(line) && line.unknown > line.known;
    const bool isWords =
        cannotBeWalled || isLevelNumber(text) || (line.unknown > 1 && readsAsWords(text, line));
    return isWords ? LineSort::Words : LineSort::Row;
}

SortedLine measured(QStringView text, const Alphabet& alphabet) {
    SortedLine line{.letters = text.toString().toStdU32String()};
    line.fullWidth = line.letters.size();
    while (!line.letters.empty() && QChar::isSpace(line.letters.back()) &&
           (line.letters.back() <= U' ' || !alphabet.has(line.letters.back())))
        line.letters.pop_back();
    for (char32_t& letter : line.letters) {
        // A level that was copied from a web page has these for its spaces.
        if (letter == QChar::Nbsp && !alphabet.has(letter))
            letter = U' ';
        if (letter != U' ')
            ++(alphabet.has(letter) ? line.known : line.unknown);
    }
    line.sort = firstSortOf(line, alphabet);
    return line;
}

/// Everything from "Comment:" to "Comment-End:" is a remark, even a diagram.
void markCommentBlocks(std::vector<SortedLine>& lines) {
    static const QRegularExpression edge = anyCase(R"(^\s*comment([ _-]?end)?:)");
    std::size_t begin = lines.size();
    for (std::size_t at = 0; at < lines.size(); ++at) {
        if (lines[at].sort != LineSort::Remark)
            continue;
        const QRegularExpressionMatch match = edge.match(lines[at].text());
        if (match.hasCaptured(1)) {
            for (std::size_t inside = begin; inside < at; ++inside)
                lines[inside].sort = LineSort::Remark;
            begin = lines.size();
        } else if (match.hasMatch()) {
            begin = at;
        }
    }
}

/// Whether a line that seemed to be no row is one after all, given the lines on either side of it.
class SecondLook {
public:
    SecondLook(const SortedLine& line, const SortedLine& near, const SortedLine& far,
               const Alphabet& alphabet)
        : line_(line), near_(near), alphabet_(alphabet), isBetweenRows_(near.isRow() && far.isRow()),
          isAsWide_(line.letters.size() == near.letters.size() || line.fullWidth == near.fullWidth) {}

    bool findsRow() const {
        if (line_.sort == LineSort::Blank)
            return near_.isRow() && !alphabet_.isWalled && line_.fullWidth > 0 &&
                   line_.fullWidth == near_.fullWidth;
        if (line_.sort == LineSort::Remark)
            return near_.isRow() && isMistypedAsComment();
        if (near_.sort == LineSort::Words)
            return !alphabet_.isWalled && isAsWide_ && hasNoSpace(line_) && hasNoSpace(near_);
        return near_.isRow() && (isAsWide_ || isBetweenRows_) && isLikeItsNeighbour();
    }

private:
    static bool hasNoSpace(const SortedLine& line) { return line.letters.find(U' ') == std::u32string::npos; }

    /// A row whose first symbol slipped and became a semicolon.
    bool isMistypedAsComment() const {
        if (line_.unknown != 1 || line_.letters.find(U';') == std::u32string::npos ||
            line_.letters.find_first_not_of(U"; -_") == std::u32string::npos)
            return false;
        if (alphabet_.isWalled)
            return hasWall(line_);
        return isAsWide_ || (isBetweenRows_ && !line_.letters.starts_with(U"; "));
    }

    bool isLikeItsNeighbour() const {
        if (alphabet_.isWalled)
            return hasWall(line_) && (isBetweenRows_ || line_.letters.back() == U'#' || line_.unknown == 1);
        const char32_t first = line_.letters.front();
        const bool beginsLikeARow = first == U' ' || (alphabet_.has(first) && !QChar::isLetter(first));
        return (isAsWide_ && isBetweenRows_) || near_.unknown > 0 || beginsLikeARow || line_.unknown < 2 ||
               isLevelNumber(line_.text());
    }

    const SortedLine& line_;
    const SortedLine& near_;
    const Alphabet& alphabet_;
    bool isBetweenRows_;
    bool isAsWide_;
};

/// Lets rows spread to the lines after them.
template <typename Iterator>
void spreadRows(const Iterator& begin, const Iterator& end, const Alphabet& alphabet) {
    const SortedLine beyond;
    for (Iterator line = begin + 1; line < end; ++line) {
        const SortedLine& far = line + 1 < end ? line[1] : beyond;
        if (!line->isRow() && SecondLook(*line, line[-1], far, alphabet).findsRow())
            line->sort = LineSort::Row;
    }
}

/// A rule of dashes or stars by itself, or in Sokoban at the end of a board, is there to be looked at.
void markOrnaments(std::vector<SortedLine>& lines, const Alphabet& alphabet) {
    const auto isRow = [&](std::size_t at) { return at < lines.size() && lines[at].isRow(); };
    for (std::size_t at = 0; at < lines.size(); ++at) {
        SortedLine& line = lines[at];
        const bool isRule = line.isRow() && line.letters.size() >= 3 &&
                            std::u32string_view(U"-_=*~").find(line.letters[0]) != std::u32string::npos &&
                            line.letters.find_first_not_of(line.letters[0]) == std::u32string::npos;
        const int rowsBeside = (isRow(at - 1) ? 1 : 0) + (isRow(at + 1) ? 1 : 0);
        if (isRule && rowsBeside < (alphabet.isWalled ? 2 : 1))
            line.sort = LineSort::Words;
    }
}

} // namespace

std::vector<SortedLine> sortLines(const QList<QStringView>& lines, const Alphabet& alphabet) {
    std::vector<SortedLine> sorted;
    sorted.reserve(static_cast<std::size_t>(lines.size()));
    for (const QStringView line : lines)
        sorted.push_back(measured(line, alphabet));
    spreadRows(sorted.begin(), sorted.end(), alphabet);
    spreadRows(sorted.rbegin(), sorted.rend(), alphabet);
    markCommentBlocks(sorted);
    markOrnaments(sorted, alphabet);
    return sorted;
}

bool isLevelHeading(const QString& text) {
    static const QRegularExpression heading =
        anyCase(R"(^\W*(level|stage|board|map|maze|room|puzzle|world|no\.?)[ :#_-]*\d+(\W.*)?$)");
    return text.contains(heading);
}

bool isLevelNumber(const QString& text) {
    static const QRegularExpression number(R"(^((# ?)?\d{1,5}[.):]?|\[\d+\]|\(\d+\))$)");
    return text.contains(number);
}

} // namespace understudy
