#include "app/window/look/file_drops.h"

#include <QDropEvent>
#include <QMimeData>

namespace understudy {
namespace {

class FileDropFilter : public QObject {
public:
    FileDropFilter(QWidget& widget, std::function<bool(const QString&)> wants, TakePaths take)
        : QObject(&widget), wants_(std::move(wants)), take_(std::move(take)) {}

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        const QEvent::Type type = event->type();
        if (type != QEvent::DragEnter && type != QEvent::DragMove && type != QEvent::Drop)
            return false;
        auto* drop = static_cast<QDropEvent*>(event);
        QStringList paths;
        for (const QUrl& url : drop->mimeData()->urls())
            if (url.isLocalFile() && wants_(url.toLocalFile()))
                paths.append(url.toLocalFile());
        if (paths.isEmpty())
            return false;
        // If a move were accepted, the file manager might delete the file.
        drop->setDropAction(Qt::CopyAction);
        drop->accept();
        if (type == QEvent::Drop)
            take_(paths);
        return true;
    }

private:
    std::function<bool(const QString&)> wants_;
    TakePaths take_;
};

} // namespace

void acceptFileDrops(QWidget& widget, std::function<bool(const QString& path)> wants, TakePaths take) {
    widget.setAcceptDrops(true);
    widget.installEventFilter(new FileDropFilter(widget, std::move(wants), std::move(take)));
}

} // namespace understudy
