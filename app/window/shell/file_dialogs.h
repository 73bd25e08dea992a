#pragma once

#include "app/window/launch.h"
#include "app/window/studio/document.h"

#include <QWidget>

namespace understudy {

/// Opens and saves games, and asks and tells the maker whatever that takes.
class FileDialogs : public QObject {
    Q_OBJECT

public:
    explicit FileDialogs(QWidget& window) : window_(window) {}

    /// Empty if the maker thinks better of it.
    QString askWhatToOpen();
    std::optional<OpenedGame> open(const QString& path);

    // These say whether the game was saved.
    bool save(Document& document);
    bool saveAs(Document& document);

    /// Offers to save its unsaved work, and says whether the game may now be closed.
    bool mayClose(Document& document);

    void complain(const QString& what, const Problem& why);

private:
    QString askForFile(bool toSave, const QString& suggestion);
    bool saveTo(Document& document, const QString& path);

    QWidget& window_;
};

} // namespace understudy
