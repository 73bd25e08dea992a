#include "app/window/shell/file_dialogs.h"

#include "app/files/game_file.h"
#include "app/window/gallery/recent_games.h"
#include "app/window/look/controls.h"
#include "app/window/look/words.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QRegularExpression>
#include <QStandardPaths>

namespace understudy {
namespace {

constexpr auto gameSuffix = "understudy";

/// A message box shows its informative text as markup whatever it is told, so all goes in the main text.
void fill(QMessageBox& box, const QString& first, const QString& second) {
    box.setWindowTitle(FileDialogs::tr("Understudy"));
    box.setTextFormat(Qt::PlainText);
    box.setText(first + "\n\n" + second);
}

} // namespace

QDir usualFolder() {
    for (const QString& path : recentGames())
        if (const QDir folder = QFileInfo(path).dir(); folder.exists())
            return folder;
    const QDir documents(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    return documents.exists() ? documents : QDir::home();
}

QString fileNameFor(QString title, const QString& suffix) {
    return title.replace(QRegularExpression(R"([\\/:*?"<>|\x00-\x1f])"), " ").simplified() + '.' + suffix;
}

QString freeNameLike(const QString& path) {
    const QFileInfo file(path);
    QString name = file.fileName();
    for (int number = 2; file.dir().exists(name); ++number)
        name = fileNameFor(file.completeBaseName() + ' ' + QString::number(number), file.suffix());
    return file.dir().absoluteFilePath(name);
}

QString FileDialogs::askWhatToOpen() { return askForFile(false, {}); }

std::optional<OpenedGame> FileDialogs::open(const QString& path) {
    Result<Game> game = loadGame(path);
    if (game)
        return OpenedGame{std::move(*game), path};
    if (QFileInfo::exists(path)) {
        complain(tr("That game could not be opened."), game.error());
    } else {
        forgetGame(path);
        complain(tr("That game is not there any more. It may have been moved or renamed."), game.error());
    }
    return std::nullopt;
}

QString FileDialogs::askWhereToSave(const Document& document) {
    const QString& path = document.path();
    if (path.isEmpty())
        return askForFile(true,
                          freeNameLike(usualFolder().filePath(fileNameFor(document.title(), gameSuffix))));
    return askForFile(true, freeNameLike(path));
}

FileDialogs::Closing FileDialogs::askBeforeClosing(const QString& title) {
    return static_cast<Closing>(ask(tr("Do you want to save \"%1\" first?").arg(title),
                                    tr("If you don't, what you have done since you last saved will be lost."),
                                    {tr("&Save"), tr("&Don't save")}));
}

FileDialogs::Clash FileDialogs::askAboutClash(const QString& path) {
    return static_cast<Clash>(
        ask(tr("\"%1\" has been changed somewhere else.").arg(QFileInfo(path).fileName()),
            tr("Keeping yours will replace those changes. To have both, save yours as another."),
            {tr("&Save mine as another…"), tr("&Keep mine"), tr("&Load the new one")}));
}

bool FileDialogs::mayThrowAway(const QString& title) {
    return ask(tr("Throw away your unsaved work on \"%1\"?").arg(title), tr("It cannot be brought back."),
               {tr("&Keep it"), tr("&Throw it away")}) == 1;
}

bool FileDialogs::mayForgetTraining() {
    return ask(tr("Forget all that the network has learned?"),
               tr("It will have to be trained again from the start."),
               {tr("&Keep it"), tr("&Forget it")}) == 1;
}

void FileDialogs::complain(const QString& what, const Problem& why) {
    QMessageBox box(&window_);
    box.setIcon(QMessageBox::Warning);
    fill(box, what, textOf(why));
    box.exec();
}

QString FileDialogs::askForFile(bool toSave, const QString& suggestion) {
    QFileDialog dialog(&window_, toSave ? tr("Save your game") : tr("Open a game"), usualFolder().path());
    const QString games =
        toSave ? tr("Understudy games (*.%1)") : tr("Games and shared pages (*.%1 *.html *.htm)");
    dialog.setNameFilters({games.arg(gameSuffix), tr("All files (*)")});
    dialog.setAcceptMode(toSave ? QFileDialog::AcceptSave : QFileDialog::AcceptOpen);
    dialog.setFileMode(toSave ? QFileDialog::AnyFile : QFileDialog::ExistingFile);
    if (toSave) {
        dialog.setDefaultSuffix(gameSuffix);
        dialog.selectFile(suggestion);
    }
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

int FileDialogs::ask(const QString& question, const QString& more, const QStringList& answers) {
    QMessageBox box(&window_);
    fill(box, question, more);
    QList<QAbstractButton*> buttons;
    for (const QString& answer : answers)
        buttons << box.addButton(answer,
                                 buttons.isEmpty() ? QMessageBox::AcceptRole : QMessageBox::DestructiveRole);
    box.setDefaultButton(qobject_cast<QPushButton*>(buttons.first()));
    setLook(buttons.first(), "primary");
    box.addButton(QMessageBox::Cancel);
    box.exec();
    return static_cast<int>(std::ranges::find(buttons, box.clickedButton()) - buttons.begin());
}

} // namespace understudy
