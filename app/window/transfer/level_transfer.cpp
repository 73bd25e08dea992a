#include "app/window/transfer/level_transfer.h"

#include "app/files/game_file.h"
#include "app/import/text_boards.h"
#include "app/window/look/file_drops.h"
#include "app/window/look/words.h"
#include "app/window/shell/file_dialogs.h"
#include "app/window/transfer/import_dialog.h"
#include "app/window/transfer/level_picture.h"

#include <QBuffer>
#include <QSettings>

namespace understudy {
namespace {

constexpr auto levelFolderSetting = "levelFolder";
constexpr int writtenCellPixels = 64;
constexpr QSize largestWrittenPicture(2048, 2048);

bool isLevelFile(const QString& path) {
    return levelFileEndings().contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

QByteArray levelAsPng(const Board& board, const Game& game) {
    QBuffer png;
    pictureOfLevel(board, {game.kinds, writtenCellPixels}, largestWrittenPicture).save(&png, "PNG");
    return png.data();
}

} // namespace

LevelTransfer::LevelTransfer(Document& document, MenuItems& items, QWidget& studio)
    : QObject(&studio), document_(document), studio_(studio) {
    auto* bring = new QAction(tr("&Bring Levels In…"), this);
    bring->setShortcut(Qt::CTRL | Qt::Key_I);
    connect(bring, &QAction::triggered, this, &LevelTransfer::askWhatToBringIn);
    auto* write = new QAction(tr("&Write Level Out…"), this);
    connect(write, &QAction::triggered, this, &LevelTransfer::askWhereToWrite);
    items.file << bring << write;
    acceptFileDrops(studio, isLevelFile, [this](const QStringList& paths) {
        if (paths.size() == 1)
            bringIn(paths.front());
        else
            Q_EMIT document_.refused(tr("Drop one file of levels at a time."));
    });
}

void LevelTransfer::bringIn(const QString& path) {
    auto* dialog = new ImportDialog(document_, path, &studio_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void LevelTransfer::askWhatToBringIn() {
    QFileDialog* dialog =
        makeFileDialog(tr("Bring levels in"),
                       {tr("Levels (*.%1)").arg(levelFileEndings().join(" *.")), tr("All files (*)")});
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, &LevelTransfer::bringIn, Qt::QueuedConnection);
    dialog->open();
}

void LevelTransfer::askWhereToWrite() {
    const std::size_t level = document_.session().level().value_or(0);
    const QStringList filters{tr("Text, to edit and bring in again (*.txt)"), tr("A picture (*.png)")};
    QFileDialog* dialog = makeFileDialog(tr("Write level %1 out").arg(level + 1), filters);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix("txt");
    dialog->selectFile(tr("Level %1").arg(level + 1));
    connect(dialog, &QFileDialog::filterSelected, dialog, [dialog, filters](const QString& filter) {
        dialog->setDefaultSuffix(filter == filters.front() ? "txt" : "png");
    });
    connect(
        dialog, &QFileDialog::fileSelected, this,
        [this, level](const QString& path) { writeOut(level, path); }, Qt::QueuedConnection);
    dialog->open();
}

void LevelTransfer::writeOut(std::size_t level, const QString& path) {
    const Board& board = *document_.game().levels.at(level);
    const QByteArray bytes = path.endsWith(".png", Qt::CaseInsensitive) ? levelAsPng(board, document_.game())
                                                                        : levelAsText(board).toUtf8();
    if (const Result<> written = replaceFile(path, bytes.toStdString()); !written)
        FileDialogs(*studio_.window())
            .complain(tr("The level was not written out. Try another place."),
                      problemIn(path, {}, textOf(written.error())).value());
}

QFileDialog* LevelTransfer::makeFileDialog(const QString& title, const QStringList& filters) {
    const QString gameFolder =
        document_.path().isEmpty() ? QDir::homePath() : QFileInfo(document_.path()).path();
    auto* dialog =
        new QFileDialog(&studio_, title, QSettings().value(levelFolderSetting, gameFolder).toString());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setNameFilters(filters);
    connect(dialog, &QFileDialog::fileSelected, this,
            [](const QString& path) { QSettings().setValue(levelFolderSetting, QFileInfo(path).path()); });
    return dialog;
}

} // namespace understudy
