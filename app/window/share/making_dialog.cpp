#include "app/window/share/making_dialog.h"

#include "app/window/look/controls.h"
#include "app/window/safety/notice_bar.h"
#include "app/window/shell/file_dialogs.h"

#include <QDesktopServices>
#include <QFileDialog>
#include <QLocale>

namespace understudy {
namespace {

constexpr int makingDialogWidth = 540;

QString suggestionFor(const Document& document, const MakingDialog::Product& product) {
    const QFileInfo file(document.path());
    // A file of this name may be somebody else's, such as the page that this game came from.
    if (document.path().isEmpty())
        return freeNameLike(usualFolder().filePath(fileNameFor(document.title(), product.suffix)));
    const QString beside = file.dir().filePath(fileNameFor(file.completeBaseName(), product.suffix));
    return product.isOnePerGame ? beside : freeNameLike(beside);
}

} // namespace

QLabel* makeParagraph(const QString& text, const char* look) {
    QLabel* label = makeLabel(text, look);
    label->setWordWrap(true);
    label->setMinimumWidth(makingDialogWidth);
    return label;
}

MakingDialog::MakingDialog(Product product, const Document& document, QWidget& owner)
    : TaskDialog(product.title, owner), product_(std::move(product)),
      suggestion_(suggestionFor(document, product_)), make_(addMainButton(product_.button, "share")) {
    progress_->setTextVisible(false);
    progress_->setAccessibleName(tr("Making it"));
    layout()->setSizeConstraint(QLayout::SetFixedSize);
    connect(make_, &QPushButton::clicked, this, &MakingDialog::askWhere);
    connect(this, &QDialog::finished, this, [this] { job_.abandon(); });
}

void MakingDialog::present(QWidget* form) {
    form_ = form;
    body().addWidget(form);
    body().addWidget(progress_);
    progress_->hide();
    openAt(make_);
}

void MakingDialog::askWhere() {
    auto* dialog = new QFileDialog(this, product_.title, QFileInfo(suggestion_).path(), product_.filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(product_.suffix);
    dialog->selectFile(suggestion_);
    connect(dialog, &QFileDialog::fileSelected, this, &MakingDialog::make, Qt::QueuedConnection);
    dialog->open();
}

void MakingDialog::make(const QString& chosen) {
    // Qt takes the end of "Level 1.5" for a suffix, and adds none. With ours added, it has not been asked
    // about.
    QString path = chosen;
    if (!QFileInfo(path).suffix().startsWith(product_.suffix.left(3), Qt::CaseInsensitive))
        path = freeNameLike(path + '.' + product_.suffix);
    form_->setEnabled(false);
    make_->setEnabled(false);
    progress_->setRange(0, 0);
    progress_->show();
    job_.start([this, path, work = work()](BackgroundJob::Link& link) {
        const Result<> made = work(path, link.stop(), [this, &link](double share) {
            link.post([this, share] {
                progress_->setMaximum(100);
                progress_->setValue(qRound(100 * share));
            });
        });
        link.post([this, path, made] {
            form_->setEnabled(true);
            make_->setEnabled(true);
            progress_->hide();
            if (made)
                showMade(path);
            else
                finishWith(made);
        });
    });
}

void MakingDialog::showMade(const QString& path) {
    const QFileInfo file(path);
    QLabel* news = makeParagraph(tr("“%1” is ready.").arg(file.fileName()), "heading");
    news->setAccessibleName(news->text());
    form_->hide();
    make_->hide();
    body().addWidget(news);
    body().addWidget(makeParagraph(product_.advice));
    const QString size = QLocale().formattedDataSize(file.size(), 1, QLocale::DataSizeSIFormat);
    body().addWidget(makeParagraph(tr("%1, in %2").arg(size, QDir::toNativeSeparators(file.path())), "hint"));

    QPushButton* folder = makeButton(tr("Show the folder"), "open");
    addToFoot(folder);
    QPushButton* look = addMainButton(tr("Open it"), "play");
    connect(folder, &QPushButton::clicked, this,
            [file] { QDesktopServices::openUrl(QUrl::fromLocalFile(file.path())); });
    connect(look, &QPushButton::clicked, this,
            [path] { QDesktopServices::openUrl(QUrl::fromLocalFile(path)); });
    markDone();
    look->setFocus();
    alertScreenReader(*news);
}

} // namespace understudy
