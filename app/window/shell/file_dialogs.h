#pragma once

#include "app/window/launch.h"
#include "app/window/studio/document.h"

#include <QDir>
#include <QWidget>

namespace understudy {

/// Where the maker last kept a game or, failing that, their documents.
QDir usualFolder();
/// Without the letters that some systems forbid.
QString fileNameFor(QString title, const QString& suffix);
/// The path itself or, if it is taken, the same with the first number that is free.
QString freeNameLike(const QString& path);

/// Asks and tells the maker whatever it takes to open and save games.
class FileDialogs : public QObject {
    Q_OBJECT

public:
    enum class Closing : std::uint8_t { Save, Discard, Cancel };
    enum class Clash : std::uint8_t { SaveAnother, Replace, Reload, Cancel };

    explicit FileDialogs(QWidget& window) : window_(window) {}

    /// Empty if the maker thinks better of it.
    QString askWhatToOpen();
    std::optional<OpenedGame> open(const QString& path);

    /// It never suggests replacing the game's own file. Empty if the maker thinks better of it.
    QString askWhereToSave(const Document& document);
    Closing askBeforeClosing(const QString& title);
    /// For a save that would replace what something else has written.
    Clash askAboutClash(const QString& path);
    bool mayThrowAway(const QString& title);
    bool mayForgetTraining();

    void complain(const QString& what, const Problem& why);

private:
    QString askForFile(bool toSave, const QString& suggestion);
    /// The number of the answer. The first is the likeliest; Cancel comes after the last.
    int ask(const QString& question, const QString& more, const QStringList& answers);

    QWidget& window_;
};

} // namespace understudy
