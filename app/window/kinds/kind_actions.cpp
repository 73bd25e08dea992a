#include "app/window/kinds/kind_actions.h"

#include "app/window/kinds/delete_dialog.h"
#include "app/window/kinds/library_dialog.h"
#include "app/window/kinds/picture_import.h"
#include "app/window/kinds/words_dialog.h"
#include "app/window/look/artwork.h"
#include "app/window/look/words.h"
#include "app/window/painter/painter_dialog.h"
#include "core/model/lists.h"
#include "learning/editing/kind_edits.h"

#include <QFileInfo>

namespace understudy {
namespace {

constexpr int longestMadeName = 24;

/// A name is part of many a sentence, so one that is made from words or a file's name is kept short.
Kind kindWithArtwork(const QString& words, Artwork artwork) {
    const QList<uint> letters = words.simplified().toUcs4();
    const std::u32string kept(letters.begin(),
                              letters.begin() + std::min<qsizetype>(letters.size(), longestMadeName));
    return {.name = QString::fromStdU32String(kept).trimmed().toStdString(),
            .size = cellsFor(artwork),
            .artwork = Shared(std::move(artwork))};
}

} // namespace

void KindActions::choosePicture(std::optional<KindId> id) {
    auto* library = new LibraryDialog(titleFor(id), owner_);
    connect(library, &LibraryDialog::picked, this,
            [this, id, library](const Kind& looks) { library->finishWith(give(id, looks)); });
    connect(library, &LibraryDialog::paintWanted, this, [this, id] { paint(id); });
    connect(library, &LibraryDialog::wordsWanted, this, [this, id] { writeWords(id); });
    connect(library, &LibraryDialog::fileWanted, this, [this, id] {
        askForPictureFiles(owner_, !id, [this, id](const QStringList& paths) { importFiles(id, paths); });
    });
}

void KindActions::paint(std::optional<KindId> id) {
    const auto keep = [this, id](Artwork artwork) {
        return give(id, kindWithArtwork(tr("painting"), std::move(artwork)));
    };
    new PainterDialog(titleFor(id), kindOrBlank(id), keep, owner_);
}

void KindActions::writeWords(std::optional<KindId> id) {
    const auto keep = [this, id](Artwork artwork) {
        const QString words = textOf(artwork.frames.front());
        return give(id, kindWithArtwork(words, std::move(artwork)));
    };
    new WordsDialog(titleFor(id), kindOrBlank(id), keep, owner_);
}

void KindActions::importFiles(std::optional<KindId> id, const QStringList& paths) {
    importPictures(owner_, id ? paths.mid(0, 1) : paths, [this, id](Artwork artwork, const QString& path) {
        return give(
            id, kindWithArtwork(QFileInfo(path).completeBaseName().replace('_', ' '), std::move(artwork)));
    });
}

void KindActions::rework(KindId id) {
    if (document_.game().kind(id).isWords())
        writeWords(id);
    else
        paint(id);
}

Result<> KindActions::change(KindId id, const std::function<void(edit::ChangeKind&)>& alter) {
    const Game& game = document_.game();
    // It may have gone while a file was being read.
    if (!contains(game.liveKinds(), id))
        return refusal(tr("That thing is not in the game any more.").toStdString());
    const Kind& kind = game.kind(id);
    edit::ChangeKind next{id, kind, kind.family ? game.nameOf(Group::of(*kind.family)) : std::string()};
    const std::string family = next.family;
    alter(next);
    if (next.kind == kind && next.family == family)
        return {};
    return attempt(next);
}

void KindActions::duplicate(KindId id) {
    if (document_.send(Edit{edit::DuplicateKind{id}}))
        announceNewest();
}

void KindActions::askToDelete(KindId id) {
    new DeleteDialog(
        document_.game(), id, [this, id] { return attempt(edit::DeleteKind{id}); }, owner_);
}

Result<> KindActions::give(std::optional<KindId> id, Kind looks) {
    if (id)
        return change(*id, [&](edit::ChangeKind& next) {
            next.kind.picture = looks.picture;
            next.kind.artwork = looks.artwork;
        });
    looks.name = freeKindName(document_.game(), looks.name);
    return attempt(edit::AddKind{std::move(looks)}).map([this] { announceNewest(); });
}

Result<> KindActions::attempt(const Edit& edit) {
    return edited(document_.game(), edit).map([&](const Game& /*next*/) { document_.send(edit); });
}

void KindActions::announceNewest() { Q_EMIT made(static_cast<KindId>(document_.game().kinds.size() - 1)); }

QString KindActions::titleFor(std::optional<KindId> id) const {
    return id ? tr("A picture for the %1").arg(textOf(document_.game().kind(*id).name)) : tr("New thing");
}

} // namespace understudy
