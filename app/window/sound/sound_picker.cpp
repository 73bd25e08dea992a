#include "app/window/sound/sound_picker.h"

#include "app/window/look/controls.h"
#include "app/window/look/file_drops.h"
#include "app/window/look/icons.h"
#include "app/window/look/theme.h"
#include "app/window/look/words.h"
#include "app/window/sound/speaker.h"
#include "app/window/sound/wav.h"

#include <QAccessible>
#include <QFileDialog>
#include <QShortcut>
#include <QStandardPaths>

namespace understudy {
namespace {

constexpr QSize soundTile(108, 36);

/// A file never takes the place of a sound that rules may be using.
std::string unusedSoundName(const Sound& sound, const Game& game) {
    std::string name = sound.name;
    for (int number = 2;; ++number) {
        const Sound* taken = game.soundNamed(name);
        if (taken ? taken->wav == sound.wav : std::ranges::count(effectNames(), name) == 0)
            return name;
        name = sound.name + " " + std::to_string(number);
    }
}

} // namespace

SoundPicker::SoundPicker(const Remark& current, Document& document, QWidget* parent)
    : RemarkPopover(current, tr("Which sound?"), parent), document_(document),
      delete_(makeButton(tr("Delete this sound"), "delete", "pill")), note_(makeLabel({})) {
    // Any file is taken, so that the maker is told why one is no sound.
    acceptFileDrops(
        *this, [](const QString& /*path*/) { return true; },
        [this](const QStringList& paths) { addFiles(paths); });
    setUpList();
    note_->setWordWrap(true);
    note_->setFixedSize(list_->width(), 38);
    note_->setAlignment(Qt::AlignTop);
    column().addWidget(list_);
    column().addLayout(makeFileRow());
    column().addWidget(note_);
    addButtons(tr("Use it"), tr("No sound"));
    setFocusProxy(list_);

    listSounds(textOf(current.text));
    showUsualNote();
    connect(&document, &Document::gameChanged, this, [this] { listSounds(text()); });
    connect(&document, &Document::refused, this, [this](const QString& why) { showNote(why, warningInk); });
    connect(&Speaker::instance(), &Speaker::mutedChanged, this, &SoundPicker::showUsualNote);
}

void SoundPicker::setUpList() {
    setLook(list_, "keys");
    list_->setAccessibleName(tr("Sounds"));
    list_->setFlow(QListView::LeftToRight);
    list_->setWrapping(true);
    list_->setIconSize({16, 16});
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setFixedSize((4 * soundTile.width()) + 24, (5 * soundTile.height()) + 10);
    // A click plays the sound even if it was picked already.
    connect(list_, &QListWidget::itemSelectionChanged, this, &SoundPicker::listen);
    connect(list_, &QListWidget::itemPressed, this, &SoundPicker::listen);
    connect(list_, &QListWidget::itemDoubleClicked, this, [this] { acceptButton().click(); });
    new QShortcut(Qt::Key_Space, list_, this, &SoundPicker::listen, Qt::WidgetShortcut);
}

QLayout* SoundPicker::makeFileRow() {
    QPushButton* add = makeButton(tr("Add my own…"), "open", "pill");
    connect(add, &QPushButton::clicked, this, &SoundPicker::askForFiles);
    connect(delete_, &QPushButton::clicked, this, [this] {
        const QString name = text();
        list_->setFocus();
        Speaker::instance().hush();
        if (document_.send(Edit{edit::DeleteSound{name.toStdString()}}))
            showNote(tr("“%1” is deleted. Rules that play it are silent.").arg(name), softInk);
    });
    QHBoxLayout* row = makeRow();
    row->addWidget(add);
    row->addWidget(delete_);
    row->addStretch();
    return row;
}

QString SoundPicker::text() const { return list_->currentItem() ? list_->currentItem()->text() : QString(); }

void SoundPicker::listSounds(const QString& picked) {
    const Game& game = document_.game();
    QStringList names;
    for (const Shared<Sound>& sound : game.sounds)
        names << textOf(sound->name);
    for (const std::string_view name : effectNames())
        names << textOf(std::string(name));
    names.removeDuplicates();

    const QSignalBlocker silence(list_);
    list_->clear();
    for (const QString& name : std::as_const(names)) {
        const bool isOwn = game.soundNamed(name.toStdString()) != nullptr;
        auto* item = new QListWidgetItem(lineIcon(isOwn ? "open" : "sound"), name, list_);
        item->setSizeHint(soundTile);
        item->setToolTip(plainTip(name));
    }
    list_->setCurrentRow(std::max(0, static_cast<int>(names.indexOf(picked))));
    delete_->setEnabled(game.soundNamed(text().toStdString()) != nullptr);
}

void SoundPicker::listen() {
    delete_->setEnabled(document_.game().soundNamed(text().toStdString()) != nullptr);
    Speaker::instance().hush();
    Speaker::instance().play(text().toStdString(), document_.game());
}

void SoundPicker::showUsualNote() {
    if (Speaker::isMuted())
        showNote(tr("The sound is off. Turn it on with Mute, in the Play menu."), warningInk);
    else
        showNote(tr("Pick one to hear it, or drop a WAV file here."), softInk);
}

void SoundPicker::showNote(const QString& note, QPalette::ColorRole ink) {
    note_->setText(note);
    note_->setForegroundRole(ink);
    QAccessibleEvent alert(note_, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void SoundPicker::askForFiles() {
    auto* dialog = new QFileDialog(this, tr("Add a sound"),
                                   QStandardPaths::writableLocation(QStandardPaths::MusicLocation));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setNameFilters({tr("WAV sounds (*.wav *.WAV)"), tr("All files (*)")});
    dialog->setFileMode(QFileDialog::ExistingFiles);
    connect(dialog, &QFileDialog::filesSelected, this, &SoundPicker::addFiles);
    dialog->open();
}

void SoundPicker::addFiles(const QStringList& paths) {
    showUsualNote();
    for (const QString& path : paths) {
        Result<Sound> sound = importSound(path);
        if (!sound) {
            showNote(textOf(sound.error()), warningInk);
            continue;
        }
        sound->name = unusedSoundName(*sound, document_.game());
        if (document_.send(Edit{edit::AddSound{*sound}})) {
            listSounds(textOf(sound->name));
            listen();
        }
    }
    list_->setFocus();
}

} // namespace understudy
