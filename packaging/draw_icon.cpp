// Usage: draw_icon DRAWING.svg SIDE PICTURE.png
#include <QImage>
#include <QPainter>
#include <QSvgRenderer>

int main(int argc, char* argv[]) {
    const QStringList arguments(argv, argv + argc);
    QSvgRenderer drawing(arguments.value(1));
    const int side = arguments.value(2).toInt();
    QImage picture(side, side, QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    drawing.render(&painter);
    painter.end();
    return drawing.isValid() && picture.save(arguments.value(3)) ? 0 : 1;
}
