#include "app/import/text_boards.h"

#include "core/format/board_json.h"

#include <QRegularExpression>

namespace understudy {
namespace {

const QRegularExpression& boardSizeLine() {
    static const QRegularExpression line(R"(^Board: ([1-9]\d{0,8}) by ([1-9]\d{0,8})[ \t]*$)",
                                         QRegularExpression::MultilineOption);
    return line;
}

/// A line that could name a board. The higher its rank, the likelier.
struct TitleOffer {
    enum class Rank : std::uint8_t { None, Words, Number, Quoted, Stated };

    Rank rank = Rank::None;
    QString title;
};

TitleOffer titleOfferOf(const SortedLine& line) {
    using Rank = TitleOffer::Rank;
    static const QRegularExpression commentMark(R"(^\s*(;+|//+|#+(?= \p{L}))\s*)");
    static const QRegularExpression stated(R"(^(?:title|name):(.*))",
                                           QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression quoted(QString::fromUtf8(R"(^['"‘“](.*)['"’”]$)"));
    static const QRegularExpression unfit(R"(^::|^\p{L}[\p{L} _-]{0,30}:(\s|$)|^[^\p{L}\d]*$)");
    const QString text = line.text().remove(commentMark).trimmed();
    if (const QRegularExpressionMatch match = stated.match(text); match.hasMatch())
        return {Rank::Stated, match.captured(1)};
    if (const QRegularExpressionMatch match = quoted.match(text); match.hasMatch())
        return {Rank::Quoted, match.captured(1)};
    if (isLevelHeading(text) || isLevelNumber(text))
        return {Rank::Number, text};
    return {text.contains(unfit) ? Rank::None : Rank::Words, text};
}

class BoardGatherer {
public:
    BoardGatherer(const QString& text, const Alphabet& alphabet, LevelBuilder& builder)
        : lines_(sortLines(linesOf(text), alphabet)), builder_(builder) {}

    std::vector<TextBoard> gather() {
        for (std::size_t at = 0; at < lines_.size();)
            at = lines_[at].isRow() ? takeBoard(at) : passOver(at);
        nameBoards();
        for (std::size_t at = 0; at < lines_.size(); ++at)
            if (lines_[at].sort == SortedLine::Sort::Words)
                builder_.noteWordsLeftOut(numberAt(at));
        return std::move(boards_);
    }

private:
    /// The lines of a board, from `begin` up to `end`.
    struct Span {
        std::size_t begin = 0;
        std::size_t end = 0;
        TitleOffer::Rank named = TitleOffer::Rank::None;
    };

    static int numberAt(std::size_t at) { return static_cast<int>(at) + 1; }
    bool isBlank(std::size_t at) const { return lines_[at].sort == SortedLine::Sort::Blank; }

    bool beginsWithSize(std::size_t at) const {
        return lines_[at].letters.starts_with(U"Board: ") && statesBoardSize(lines_[at].text());
    }

    // These three return the line to go on from.
    std::size_t takeBoard(std::size_t begin) {
        std::size_t end = begin;
        for (std::size_t at = begin; at < lines_.size(); ++at) {
            if (lines_[at].isRow())
                end = at + 1;
            else if (!builder_.options().oneLevel || !isBlank(at))
                break;
        }
        return takeRows({begin, end}, 1);
    }

    std::size_t passOver(std::size_t at) {
        if (!beginsWithSize(at))
            return at + 1;
        const QRegularExpressionMatch size = boardSizeLine().match(lines_[at].text());
        const std::size_t end = at + 1 + size.captured(2).toUInt();
        if (end > lines_.size() || (end < lines_.size() && lines_[end].isRow()))
            failAt(placeOf(numberAt(at)),
                   ImportWords::tr("the board below does not have %1 rows; change this line, or take it out")
                       .arg(size.captured(2)));
        lines_[at].sort = SortedLine::Sort::Blank;
        return takeRows({at + 1, end}, size.captured(1).toUInt());
    }

    std::size_t takeRows(Span span, std::size_t width) {
        TextBoard& board = boards_.emplace_back(TextBoard{.width = width});
        for (std::size_t at = span.begin; at < span.end; ++at) {
            SortedLine& line = lines_[at];
            // Spaces at the end of a row are a slip of the hand, but a whole row of them is meant.
            if (line.letters.empty())
                board.width = std::max(board.width, line.fullWidth);
            line.sort = SortedLine::Sort::Row;
            board.rows.push_back({numberAt(at), std::move(line.letters)});
        }
        spans_.push_back(span);
        return span.end;
    }

    void nameBoards() {
        if (spans_.empty())
            return;
        bool titlesFollow = false;
        for (std::size_t at = spans_.back().end; at < lines_.size(); ++at)
            titlesFollow = titlesFollow || titleOfferOf(lines_[at]).rank == TitleOffer::Rank::Stated;
        for (std::size_t next = 0; next <= spans_.size(); ++next)
            nameFromGap(next, titlesFollow);
    }

    /// Reads the lines between board `next` and the one before it.
    void nameFromGap(std::size_t next, bool titlesFollow) {
        const std::size_t begin = next > 0 ? spans_[next - 1].end : 0;
        const std::size_t end = next < spans_.size() ? spans_[next].begin : lines_.size();
        // What stands right under a board is about that board, unless the next one follows at once.
        std::size_t firstBlank = begin;
        while (firstBlank < end && !isBlank(firstBlank))
            ++firstBlank;
        const std::size_t trailEnd = next > 0 && firstBlank < end ? firstBlank : begin;

        TitleOffer best;
        std::size_t bestAt = end;
        for (std::size_t at = begin; at < end; ++at) {
            TitleOffer offer = isBlank(at) ? TitleOffer() : titleOfferOf(lines_[at]);
            const bool opensParagraph = at == begin || isBlank(at - 1);
            if (offer.rank == TitleOffer::Rank::Stated &&
                (titlesFollow || (at < trailEnd && isOpen(next - 1)))) {
                name(next - 1, offer);
            } else if ((at >= trailEnd || offer.rank > TitleOffer::Rank::Words) &&
                       (offer.rank > best.rank || (offer.rank == best.rank && opensParagraph))) {
                best = std::move(offer);
                bestAt = at;
            }
        }
        if (name(next, best))
            lines_[bestAt].sort = SortedLine::Sort::Remark;
    }

    /// Whether there is such a board, and no line has yet said "Title:" of it.
    bool isOpen(std::size_t board) const {
        return board < spans_.size() && spans_[board].named != TitleOffer::Rank::Stated;
    }

    bool name(std::size_t board, const TitleOffer& offer) {
        if (!isOpen(board) || offer.rank == TitleOffer::Rank::None)
            return false;
        boards_[board].title = offer.title;
        spans_[board].named = offer.rank;
        return true;
    }

    std::vector<SortedLine> lines_;
    LevelBuilder& builder_;
    std::vector<TextBoard> boards_;
    /// One for each board.
    std::vector<Span> spans_;
};

} // namespace

std::vector<TextBoard> boardsIn(const QString& text, const Alphabet& alphabet, LevelBuilder& builder) {
    return BoardGatherer(text, alphabet, builder).gather();
}

bool statesBoardSize(const QString& text) { return text.contains(boardSizeLine()); }

QString levelAsText(const Board& board) {
    QString text = board.title.empty() ? QString() : "Title: " + QString::fromStdString(board.title) + '\n';
    text += QStringLiteral("Board: %1 by %2\n").arg(board.size.width).arg(board.size.height);
    for (const std::string& row : rowsOf(board))
        text += QString::fromStdString(row) + '\n';
    return text;
}

} // namespace understudy
