#include "app/import/level_file.h"

#include "app/files/game_file.h"
#include "app/import/readers.h"
#include "app/import/text_boards.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

namespace understudy {
namespace {

constexpr qsizetype lettersToJudgeBy = 100'000;

struct FormatEnding {
    const char* ending;
    /// None for an ending that many formats use.
    std::optional<LevelFormat> format;
};

constexpr std::array<FormatEnding, 10> formatEndings{{{"txt", {}},
                                                      {"csv", LevelFormat::Csv},
                                                      {"tsv", LevelFormat::Csv},
                                                      {"xsb", LevelFormat::Sokoban},
                                                      {"sok", LevelFormat::Sokoban},
                                                      {"rle", LevelFormat::LifeRle},
                                                      {"cells", LevelFormat::LifeCells},
                                                      {"tmx", LevelFormat::Tiled},
                                                      {"tmj", LevelFormat::Tiled},
                                                      {"json", LevelFormat::Tiled}}};

LevelFormat formatByContent(const QString& text, const LevelBuilder& builder) {
    const auto has = [&](const char* pattern) {
        return text.contains(QRegularExpression(pattern, QRegularExpression::MultilineOption));
    };
    if (statesBoardSize(text))
        return LevelFormat::Text;
    if (has(R"(\A\s*(<\?xml|<map\s|<tileset\s|\{\s*"\w+"\s*:))"))
        return LevelFormat::Tiled;
    if (has(R"(^// L\d{3}\s*$)"))
        return LevelFormat::Goldrunner;
    if (has(R"(^ *x *= *\d+ *, *y *= *\d+)"))
        return LevelFormat::LifeRle;
    if (has(R"(^! *Name:)"))
        return LevelFormat::LifeCells;
    if (looksLikeCsv(text, builder))
        return LevelFormat::Csv;
    return looksLikeSokoban(text) ? LevelFormat::Sokoban : LevelFormat::Text;
}

LevelFormat formatOf(const QString& text, const LevelBuilder& builder) {
    if (builder.options().format)
        return *builder.options().format;
    const QString ending = QFileInfo(builder.path()).suffix().toLower();
    for (const FormatEnding& known : formatEndings)
        if (known.format && ending == QLatin1String(known.ending))
            return *known.format;
    return formatByContent(text.left(lettersToJudgeBy), builder);
}

void readAs(LevelFormat format, const QString& text, LevelBuilder& builder) {
    switch (format) {
    case LevelFormat::Text:
        readTextGrids(text, builder);
        break;
    case LevelFormat::Csv:
        readCsvGrids(text, builder);
        break;
    case LevelFormat::Sokoban:
        readSokoban(text, builder);
        break;
    case LevelFormat::LifeRle:
        readLifeRle(text, builder);
        break;
    case LevelFormat::LifeCells:
        readLifeCells(text, builder);
        break;
    case LevelFormat::Goldrunner:
        readGoldrunner(text, builder);
        break;
    case LevelFormat::Tiled:
        readTiled(text, builder);
        break;
    }
}

} // namespace

Result<LevelFile> readLevelFile(const QString& path, const Game& game, const ReadingOptions& options) {
    return readFile(path).and_then([&](const std::string& bytes) -> Result<LevelFile> {
        // A script on Windows that writes its own line ends gets two returns in each.
        const QString text =
            QString::fromStdString(bytes).replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', '\n');
        if (QStringView(text).trimmed().isEmpty())
            return problemIn(path, {}, ImportWords::tr("the file is empty"));
        if (text.contains(QChar::Null))
            return problemIn(path, {}, ImportWords::tr("this is not text; save it as plain text, in UTF-8"));
        try {
            LevelBuilder builder(path, game, options);
            const LevelFormat format = formatOf(text, builder);
            readAs(format, text, builder);
            return builder.finish(format);
        } catch (const BadInput& bad) {
            return problemIn(path, {}, QString::fromUtf8(bad.what()));
        }
    });
}

QStringList levelFileEndings() {
    QStringList endings;
    for (const FormatEnding& known : formatEndings)
        endings << known.ending;
    return endings;
}

tl::unexpected<Problem> problemIn(const QString& path, const QString& place, const QString& cause) {
    return refusal(placed(QDir::toNativeSeparators(path), placed(place, cause)).toStdString());
}

} // namespace understudy
