#include "app/window/studio/document.h"

#include "app/window/look/words.h"

#include <QFileInfo>

namespace understudy {
namespace {

/// Whether a question that is open after the command is sure to be a new one.
bool replacesQuestion(const Command& command) {
    return std::holds_alternative<command::Done>(command) ||
           std::holds_alternative<command::AcceptGuess>(command) ||
           std::holds_alternative<command::ShowAgain>(command) ||
           std::holds_alternative<command::Imagine>(command);
}

} // namespace

Document::Document(Game game, QString path) : session_(std::move(game)), path_(std::move(path)) {}

bool Document::send(const Command& command) {
    const std::uint64_t revision = session_.revision();
    const std::optional<EventId> asked = openEvent();
    const Result<Report> report = session_.apply(command);
    if (!report) {
        Q_EMIT refused(textOf(report.error().message));
        return false;
    }
    if (std::holds_alternative<command::Start>(command))
        held_ = {};
    if (const auto* change = std::get_if<KeyChange>(&command)) {
        if (change->down ? held_.press(change->key) : held_.release(change->key))
            Q_EMIT keyChanged(*change);
        return true;
    }

    if (session_.revision() != revision)
        Q_EMIT gameChanged();
    if (hasQuestion() && (openEvent() != asked || replacesQuestion(command)))
        Q_EMIT questionOpened();
    if (hasQuestion() || asked)
        Q_EMIT questionChanged();
    Q_EMIT applied(command, *report);
    return true;
}

void Document::start(std::optional<std::size_t> level) {
    send(command::Start{.level = level, .ask = session_.isAsking()});
}

void Document::letGo() {
    // Going back to an earlier moment brings back the keys that were down then.
    HeldKeys down = session_.world().keys;
    for (const Key key : held_.oldestFirst())
        down.press(key);
    for (const Key key : down.oldestFirst())
        send(KeyChange{key, false});
}

QString Document::title() const {
    if (!game().title.empty())
        return textOf(game().title);
    return path_.isEmpty() ? tr("My game") : QFileInfo(path_).completeBaseName();
}

void Document::markKept(const QString& path) {
    path_ = path;
    keptRevision_ = session_.revision();
    Q_EMIT kept();
}

std::optional<EventId> Document::openEvent() const {
    return question() ? std::optional(question()->about.id) : std::nullopt;
}

} // namespace understudy
