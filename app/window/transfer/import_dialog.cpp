#include "app/window/transfer/import_dialog.h"

#include "app/window/look/controls.h"
#include "app/window/look/theme.h"
#include "app/window/look/words.h"

#include <QDir>
#include <QPromise>
#include <QThreadPool>

namespace understudy {
namespace {

constexpr int roomForLife = 12;
constexpr qsizetype mostNotesShown = 3;

/// The dialog's heading has the file's name already.
QString withoutPath(const Problem& problem, const QString& path) {
    const QString message = textOf(problem);
    const QString prefix = QDir::toNativeSeparators(path) + ": ";
    return message.startsWith(prefix) ? message.mid(prefix.size()) : message;
}

} // namespace

ImportDialog::ImportDialog(Document& document, QString path, QWidget* parent)
    : QDialog(parent), document_(document), game_(document.game()), missing_(game_), path_(std::move(path)),
      notes_(makeLabel({})), bring_(makeButton({}, "check", "primary")) {
    setWindowTitle(tr("Bring levels in"));
    resize(1040, 570);
    QLabel* heading = makeLabel(tr("Levels in %1").arg(QFileInfo(path_).fileName()), "heading");
    heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    levels_->setFixedWidth(220);
    symbols_->setFixedWidth(280);
    QHBoxLayout* middle = makeRow(nullptr, {.gap = 10});
    middle->addWidget(levels_);
    middle->addWidget(preview_, 1);
    middle->addWidget(symbols_);
    QVBoxLayout* column = makeColumn(this, {.margin = 14, .gap = 10});
    column->addWidget(heading);
    column->addLayout(middle, 1);
    column->addLayout(makeSettings());
    column->addLayout(makeFoot());
    for (QPushButton* button : findChildren<QPushButton*>())
        button->setAutoDefault(true);
    bring_->setDefault(true);
    levels_->setFocus();

    connect(levels_, &LevelChecklist::currentChanged, this, &ImportDialog::showLevel);
    connect(levels_, &LevelChecklist::ticksChanged, this, &ImportDialog::showCount);
    connect(symbols_, &SymbolMatcher::changed, this, &ImportDialog::showLevel);
    // In Qt 6.4 takeResult() marks the future unfinished, so a promise that outlives it finishes it again.
    connect(&reading_, &QFutureWatcherBase::finished, this, [this] { showFile(reading_.result()); });
    read();
}

QLayout* ImportDialog::makeSettings() {
    // In the order of `LevelFormat`.
    format_->addItems({tr("Rows of symbols"), tr("A spreadsheet (CSV)"), tr("Sokoban levels"),
                       tr("Life (RLE)"), tr("Life (cells)"), tr("A KGoldrunner pack"), tr("A Tiled map")});
    format_->setCurrentIndex(-1);
    format_->setAccessibleName(tr("Read it as"));
    margin_->setRange(0, widestImportMargin);
    margin_->setButtonSymbols(QAbstractSpinBox::NoButtons);
    margin_->setAlignment(Qt::AlignCenter);
    margin_->setAccessibleName(tr("Empty cells all round"));
    border_->setChecked(true);
    oneLevel_->setToolTip(tr("Blank lines are empty rows, and do not begin a new level"));
    connect(format_, &QComboBox::activated, this, &ImportDialog::read);
    connect(oneLevel_, &QCheckBox::toggled, this, &ImportDialog::read);
    connect(margin_, &QSpinBox::valueChanged, this, &ImportDialog::showLevel);
    connect(border_, &QCheckBox::toggled, this, &ImportDialog::showLevel);

    QHBoxLayout* row = makeRow(nullptr, {.gap = 8});
    for (QWidget* field : std::array<QWidget*, 2>{format_, margin_}) {
        row->addWidget(makeLabel(field->accessibleName(), "soft"));
        row->addWidget(field);
        row->addSpacing(14);
    }
    for (QCheckBox* box : {border_, oneLevel_}) {
        row->addWidget(box);
        box->hide();
    }
    row->addStretch();
    return row;
}

QLayout* ImportDialog::makeFoot() {
    notes_->setWordWrap(true);
    notes_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QPushButton* cancel = makeButton(tr("Cancel"));
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(bring_, &QPushButton::clicked, this, &ImportDialog::accept);
    QHBoxLayout* row = makeRow(nullptr, {.gap = 8});
    row->addWidget(notes_, 1);
    row->addWidget(cancel, 0, Qt::AlignBottom);
    row->addWidget(bring_, 0, Qt::AlignBottom);
    return row;
}

void ImportDialog::read() {
    isReading_ = true;
    symbols_->match(nullptr);
    file_.reset();
    levels_->showLevels({});
    preview_->showWords(tr("Reading…"));
    tell({}, softInk);
    showCount();

    ReadingOptions options{.oneLevel = oneLevel_->isChecked()};
    if (format_->currentIndex() >= 0)
        options.format = static_cast<LevelFormat>(format_->currentIndex());
    // The work holds only copies, so the dialog may close before it ends.
    const auto promise = std::make_shared<QPromise<Result<LevelFile>>>();
    reading_.setFuture(promise->future());
    promise->start();
    QThreadPool::globalInstance()->start([promise, path = path_, game = game_, options] {
        promise->addResult(readLevelFile(path, game, options));
        promise->finish();
    });
}

void ImportDialog::showFile(Result<LevelFile> file) {
    isReading_ = false;
    if (!file) {
        preview_->showWords(tr("No levels could be read from this file.") + "\n\n" +
                            withoutPath(file.error(), path_));
        return;
    }
    const LevelFormat format = file->format;
    if (format_->currentIndex() < 0 && file->isLife())
        margin_->setValue(roomForLife);
    file_ = std::move(*file);
    format_->setCurrentIndex(static_cast<int>(format));
    border_->setVisible(file_->border.has_value());
    oneLevel_->setVisible((format == LevelFormat::Text || format == LevelFormat::Csv) &&
                          (file_->levels.size() > 1 || oneLevel_->isChecked()));
    symbols_->match(&file_->symbols);
    levels_->showLevels(file_->levels);
    showLevel();
    showCount();
}

void ImportDialog::showLevel() {
    const std::optional<std::size_t> level = levels_->current();
    if (!file_ || !level)
        return;
    ImportOptions options = optionsFor({*level});
    options.addsUnusedKinds = true;
    Result<edit::Import> import = importOf(*file_, game_, options);
    QStringList notes = file_->notes;
    if (import)
        notes.prepend(missing_.noteOn(import->boards.front()));
    notes.removeAll(QString());
    tell(notes.mid(0, mostNotesShown).join('\n'), softInk);
    notes_->setToolTip(notes.size() > mostNotesShown ? plainTip(notes.join(". ")) : QString());
    if (!import) {
        preview_->showWords(withoutPath(import.error(), path_));
        return;
    }
    import->kinds.insert(import->kinds.begin(), game_.kinds.begin(), game_.kinds.end());
    preview_->showLevel(std::move(import->boards.front()), std::move(import->kinds));
}

void ImportDialog::showCount() {
    const auto count = static_cast<int>(levels_->ticked().size());
    bring_->setEnabled(count > 0);
    bring_->setText(count > 1 ? tr("Bring in %L1 levels").arg(count) : tr("Bring it in"));
    bring_->setAccessibleName(bring_->text());
}

void ImportDialog::tell(const QString& words, QPalette::ColorRole ink) {
    notes_->setText(words);
    notes_->setForegroundRole(ink);
}

ImportOptions ImportDialog::optionsFor(std::vector<std::size_t> levels) const {
    return {.levels = std::move(levels), .margin = margin_->value(), .border = border_->isChecked()};
}

void ImportDialog::accept() {
    if (!file_ || !bring_->isEnabled())
        return;
    const auto refuse = [this](const QString& why) {
        tell(tr("Nothing was brought in: %1").arg(why), warningInk);
    };
    Result<edit::Import> import = importOf(*file_, document_.game(), optionsFor(levels_->ticked()));
    if (!import) {
        refuse(withoutPath(import.error(), path_));
        return;
    }
    const std::size_t first = document_.game().levels.size();
    const QMetaObject::Connection listening = connect(&document_, &Document::refused, this, refuse);
    const bool isDone = document_.send(Edit{std::move(*import)});
    disconnect(listening);
    if (!isDone)
        return;
    if (document_.session().level() != first)
        document_.start(first);
    QDialog::accept();
}

} // namespace understudy
