#pragma once

#include "app/window/studio/document.h"
#include "app/window/studio/menu_items.h"

#include <QFileDialog>

namespace understudy {

/// Levels to and from other programs: two items of the File menu, and level files dropped on the studio.
class LevelTransfer : public QObject {
    Q_OBJECT

public:
    /// The studio becomes its owner.
    LevelTransfer(Document& document, MenuItems& items, QWidget& studio);

    /// Opens the preview.
    void bringIn(const QString& path);

private:
    void askWhatToBringIn();
    void askWhereToWrite();
    void writeOut(std::size_t level, const QString& path);
    /// It deletes itself when it closes, and remembers its folder.
    QFileDialog* makeFileDialog(const QString& title, const QStringList& filters);

    Document& document_;
    QWidget& studio_;
};

} // namespace understudy
