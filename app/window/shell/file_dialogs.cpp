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

QDir usualFolder() {
    for (const QString& path : recentGames())
        if (const QDir folder = QFileInfo(path).dir(); folder.exists())
            return folder;
    const QDir documents(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    return documents.exists() ? documents : QDir::home();
}

QString fileNameFor(QString title) {
    return title.replace(QRegularExpression(R"([\\/:*?"<>|\x00-\x1f])"), " ").simplified() + '.' + gameSuffix;
}

/// A message box shows its informative text as markup whatever it is told, so all goes in the main text.
void fill(QMessageBox& box, const QString& first, const QString& second) {
    box.setWindowTitle(FileDialogs::tr("Understudy"));
    box.setTextFormat(Qt::PlainText);
    box.setText(first + "\n\n" + second);
}

} // namespace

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

bool FileDialogs::save(Document& document) {
    return document.path().isEmpty() ? saveAs(document) : saveTo(document, document.path());
}

bool FileDialogs::saveAs(Document& document) {
    const QString path =
        askForFile(true, document.path().isEmpty() ? fileNameFor(document.title()) : document.path());
    return !path.isEmpty() && saveTo(document, path);
}

bool FileDialogs::mayClose(Document& document) {
    QMessageBox box(&window_);
    fill(box, tr("Do you want to save \"%1\" first?").arg(document.title()),
         tr("If you don't, what you have taught since you last saved will be lost."));
    box.setStandardButtons(QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    box.button(QMessageBox::Discard)->setText(tr("&Don't save"));
    box.setDefaultButton(QMessageBox::Save);
    setLook(box.button(QMessageBox::Save), "primary");
    const int choice = box.exec();
    return choice == QMessageBox::Discard || (choice == QMessageBox::Save && save(document));
}

void FileDialogs::complain(const QString& what, const Problem& why) {
    QMessageBox box(&window_);
    box.setIcon(QMessageBox::Warning);
    fill(box, what, textOf(why.message));
    box.exec();
}

QString FileDialogs::askForFile(bool toSave, const QString& suggestion) {
    QFileDialog dialog(&window_, toSave ? tr("Save your game") : tr("Open a game"), usualFolder().path());
    dialog.setNameFilters({tr("Understudy games (*.%1)").arg(gameSuffix), tr("All files (*)")});
    dialog.setAcceptMode(toSave ? QFileDialog::AcceptSave : QFileDialog::AcceptOpen);
    dialog.setFileMode(toSave ? QFileDialog::AnyFile : QFileDialog::ExistingFile);
    if (toSave) {
        dialog.setDefaultSuffix(gameSuffix);
        dialog.selectFile(suggestion);
    }
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

bool FileDialogs::saveTo(Document& document, const QString& path) {
    if (const Result<> saved = saveGame(document.game(), path); !saved) {
        complain(tr("Your game was not saved. It is still open, so try Save As and another place."),
                 saved.error());
        return false;
    }
    document.markKept(path);
    rememberGame(path);
    return true;
}

} // namespace understudy
