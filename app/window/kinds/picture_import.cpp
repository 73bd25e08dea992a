#include "app/window/kinds/picture_import.h"

#include "app/files/picture_file.h"
#include "app/window/look/words.h"

#include <QFileDialog>
#include <QFutureWatcher>
#include <QMessageBox>
#include <QMimeDatabase>
#include <QStandardPaths>

namespace understudy {
namespace {

struct PictureImport {
    Q_DECLARE_TR_FUNCTIONS(PictureImport)
};

constexpr int mostImportProblemsTold = 6;

using ReadPictures = std::vector<Result<Artwork>>;

/// Pictures of a sort that cannot be read are among them, so that the maker is told why not.
bool isPictureFile(const QString& path) {
    return QMimeDatabase().mimeTypeForFile(path).name().startsWith("image/");
}

void tellImportProblems(QWidget& owner, const QStringList& problems) {
    QStringList lines = problems.mid(0, mostImportProblemsTold);
    if (problems.size() > lines.size())
        lines.append(PictureImport::tr("And %1 more.").arg(problems.size() - lines.size()));
    lines.prepend(problems.size() == 1 ? PictureImport::tr("That picture could not be brought in.")
                                       : PictureImport::tr("Some pictures could not be brought in."));
    auto* box =
        new QMessageBox(QMessageBox::Warning, PictureImport::tr("Understudy"), {}, QMessageBox::Ok, &owner);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText(lines.join("\n\n"));
    box->open();
}

QStringList offerPictures(const QStringList& paths, const ReadPictures& pictures, const TakePicture& take) {
    QStringList problems;
    for (qsizetype index = 0; index < paths.size(); ++index) {
        const Result<Artwork>& picture = pictures.at(static_cast<std::size_t>(index));
        if (!picture)
            problems.append(textOf(picture.error()));
        else if (const Result<> taken = take(*picture, paths.at(index)); !taken)
            problems.append(QDir::toNativeSeparators(paths.at(index)) + ": " + textOf(taken.error()));
    }
    return problems;
}

} // namespace

void askForPictureFiles(QWidget& owner, bool several, TakePaths take) {
    auto* dialog = new QFileDialog(&owner, PictureImport::tr("Bring in a picture"),
                                   QStandardPaths::writableLocation(QStandardPaths::PicturesLocation));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    // Some desktops' dialogs tell capitals from small letters, and cameras write capitals.
    const QString endings = "*.png *.jpg *.jpeg *.gif *.svg";
    dialog->setNameFilters({PictureImport::tr("Pictures (%1 %2)").arg(endings, endings.toUpper()),
                            PictureImport::tr("All files (*)")});
    dialog->setFileMode(several ? QFileDialog::ExistingFiles : QFileDialog::ExistingFile);
    QObject::connect(dialog, &QFileDialog::filesSelected, &owner, std::move(take));
    dialog->open();
}

void acceptPictureDrops(QWidget& widget, TakePaths take) {
    acceptFileDrops(widget, isPictureFile, std::move(take));
}

void importPictures(QWidget& owner, const QStringList& paths, TakePicture take) {
    auto* watcher = new QFutureWatcher<ReadPictures>(&owner);
    QObject::connect(watcher, &QFutureWatcherBase::finished, &owner,
                     [&owner, watcher, paths, take = std::move(take)] {
                         if (const QStringList problems = offerPictures(paths, watcher->result(), take);
                             !problems.isEmpty())
                             tellImportProblems(owner, problems);
                         watcher->deleteLater();
                     });
    watcher->setFuture(QtFuture::makeReadyFuture().then(QtFuture::Launch::Async, [paths] {
        ReadPictures pictures;
        std::ranges::transform(paths, std::back_inserter(pictures), readPicture);
        return pictures;
    }));
}

} // namespace understudy
