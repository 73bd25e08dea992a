#include "app/window/transfer/level_picture.h"

#include "app/window/look/theme.h"

#include <QPainter>

namespace understudy {
namespace {

/// With a pixel to a cell there may be millions, so each stack is drawn just once.
void dotLevel(QImage& image, const Board& board, SpriteCache& sprites) {
    std::vector<QRgb> colours;
    colours.reserve(board.stacks.size());
    for (const Stack& stack : board.stacks) {
        QImage dot = image.copy(0, 0, 1, 1);
        for (const Piece piece : stack.pieces)
            QPainter(&dot).drawImage(dot.rect(), sprites.imageOf(piece.kind, piece.facing));
        colours.push_back(dot.pixel(0, 0));
    }
    for (int y = 0; y < board.size.height; ++y) {
        auto* line = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 0; x < board.size.width; ++x)
            line[x] = colours[board.cells.at({x, y})];
    }
}

} // namespace

QImage pictureOfLevel(const Board& board, SpriteStyle style, QSize mostPixels) {
    const int fitting =
        std::min(mostPixels.width() / board.size.width, mostPixels.height() / board.size.height);
    const int cell = std::clamp(fitting, 1, style.cellPixels);
    style.cellPixels = cell;
    SpriteCache sprites;
    sprites.restyle(style);
    QImage image(QSize(board.size.width, board.size.height) * cell, QImage::Format_RGB32);
    image.fill(hue::floor);
    if (cell == 1) {
        dotLevel(image, board, sprites);
        return image;
    }
    QPainter painter(&image);
    for (const bool backdrops : {true, false})
        forEachPlacement(board, style.kinds, [&](Piece piece, Cell at) {
            if (style.kinds[numberOf(piece.kind)].backdrop == backdrops)
                painter.drawImage(QPoint(at.x, at.y) * cell, sprites.imageOf(piece.kind, piece.facing));
        });
    return image;
}

} // namespace understudy
