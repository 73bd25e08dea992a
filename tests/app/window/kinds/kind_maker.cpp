#include "tests/app/window/kinds/kind_maker.h"

#include <QApplication>
#include <QMimeData>

namespace understudy {
namespace {

void bringToFront(QWidget& window) {
    window.activateWindow();
    need(QTest::qWaitForWindowActive(&window), "The window did not come to the front");
}

} // namespace

QDialog& frontDialog() {
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    need(dialog != nullptr, "No dialog is open");
    bringToFront(*dialog);
    return *dialog;
}

void returnTo(Maker& maker) { bringToFront(maker.window()); }

void makeFromLibrary(Maker& maker, const QString& search) {
    maker.click("New thing");
    const QDialog& library = frontDialog();
    typeText(search);
    Maker::pickRow(library, "Pictures", widgetNamed<QListWidget>(library, "Pictures").currentRow());
    returnTo(maker);
}

KindPanel& openPanel(Maker& maker, const std::string& kind) {
    maker.click("Draw");
    maker.pickKind(kind);
    return widgetNamed<KindPanel>(maker.window(), "");
}

bool dropFiles(QWidget& widget, const QStringList& paths) {
    QList<QUrl> urls;
    std::ranges::transform(paths, std::back_inserter(urls), &QUrl::fromLocalFile);
    QMimeData files;
    files.setUrls(urls);
    QWindow* window = widget.window()->windowHandle();
    const QPoint point = widget.mapTo(widget.window(), widget.rect().center());
    QDragEnterEvent enter(point, Qt::CopyAction, &files, Qt::LeftButton, {});
    QCoreApplication::sendEvent(window, &enter);
    if (!enter.isAccepted())
        return false;
    QDropEvent drop(point, Qt::CopyAction, &files, Qt::LeftButton, {});
    QCoreApplication::sendEvent(window, &drop);
    return drop.isAccepted();
}

const Kind& kindCalled(const Maker& maker, const std::string& name) {
    const Game& game = maker.session().game();
    return game.kind(game.kindNamed(name).value());
}

QString writePicture(const QString& path, QSize size, QColor colour) {
    QImage image(size, QImage::Format_ARGB32);
    image.fill(colour);
    need(image.save(path, "png"), "The picture was not written");
    return path;
}

} // namespace understudy
