#include "app/files/game_page.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace understudy {

bool isNamedAsPage(const QString& path) {
    return QStringList{"html", "htm"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

bool isPage(std::string_view text, const QString& path) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
    return text.starts_with('<') || (!text.starts_with('{') && isNamedAsPage(path));
}

QByteArray jsonForPage(QByteArray json) { return json.replace('<', "\\u003c"); }

Result<std::string> gameTextIn(std::string_view page) {
    // A browser or a host that saves the page again may spell the tag in its own way.
    static const QRegularExpression opening(R"(<script\s[^<>]*\bid\s*=\s*["']?understudy-game["'\s>])",
                                            QRegularExpression::CaseInsensitiveOption);
    // As Latin-1, each byte keeps its place.
    const QString letters = QString::fromLatin1(QByteArrayView(page));
    const QRegularExpressionMatch tag = opening.match(letters);
    if (!tag.hasMatch())
        return refusal("this web page holds no Understudy game; only a page that Share made can be opened");
    const qsizetype start = letters.indexOf('>', tag.capturedEnd() - 1) + 1;
    const qsizetype end = letters.indexOf(u"</script", start, Qt::CaseInsensitive);
    if (start == 0 || end < 0)
        return refusal("this web page is cut off in the middle of its game");
    std::string text(static_cast<std::size_t>(QStringView(letters).first(start).count('\n')), '\n');
    return text.append(page.begin() + start, page.begin() + end);
}

} // namespace understudy
