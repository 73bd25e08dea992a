#include "app/cli/generate/contact_sheet.h"

#include "app/cli/no_display.h"
#include "app/files/game_file.h"
#include "app/window/look/theme.h"
#include "app/window/transfer/level_picture.h"

#include <QBuffer>
#include <cmath>

namespace understudy {
namespace {

constexpr int sheetGap = 12;
constexpr int sheetCaption = 20;
constexpr double mostSheetPixels = 40e6;

QImage contactSheetOf(const Game& game, std::span<const levels::NewLevel> made) {
    QSize cells;
    for (const levels::NewLevel& level : made)
        cells = cells.expandedTo({level.board->size.width, level.board->size.height});
    const auto count = static_cast<int>(made.size());
    const double allCells = static_cast<double>(count) * cells.width() * cells.height();
    const int cell =
        std::clamp(static_cast<int>(std::sqrt(mostSheetPixels / allCells)), 1, cells.width() > 16 ? 14 : 24);
    const QSize slot = (cells * cell) + QSize(sheetGap, sheetGap + sheetCaption);
    const int columns = std::clamp(qRound(std::sqrt(1.5 * count * slot.height() / slot.width())), 1, count);
    const int rows = (count + columns - 1) / columns;

    QImage sheet((columns * slot.width()) + sheetGap, (rows * slot.height()) + sheetGap,
                 QImage::Format_RGB32);
    sheet.fill(hue::wings);
    QPainter painter(&sheet);
    QFont font = painter.font();
    font.setPixelSize(13);
    painter.setFont(font);
    painter.setPen(hue::chalk);
    int index = 0;
    for (const levels::NewLevel& level : made) {
        const QPoint corner(sheetGap + (index % columns * slot.width()),
                            sheetGap + (index / columns * slot.height()));
        painter.drawText(
            QRect(corner, QSize(slot.width(), sheetCaption)), Qt::AlignVCenter,
            QString("%1: difficulty %2").arg(std::ssize(game.levels) + ++index).arg(level.difficulty));
        painter.drawImage(corner + QPoint(0, sheetCaption),
                          pictureOfLevel(*level.board, {game.kinds, cell, true}, cells * cell));
    }
    return sheet;
}

} // namespace

Result<> saveContactSheet(const Game& game, std::span<const levels::NewLevel> made, const std::string& path) {
    const NoDisplay drawing;
    QBuffer png;
    if (!contactSheetOf(game, made).save(&png, "PNG"))
        return refusal(path + ": the picture is too large to make");
    return replaceFile(QString::fromLocal8Bit(path), png.data().toStdString())
        .map_error([&](const Problem& problem) { return Problem{path + ": " + problem.message}; });
}

} // namespace understudy
