#include "app/window/studio/document.h"

#include "app/window/look/words.h"
#include "core/model/lists.h"

#include <QFileInfo>

namespace understudy {
namespace {

template <typename... Sorts> bool isOneOf(const Command& command) {
    return (std::holds_alternative<Sorts>(command) || ...);
}

/// Whether a question that is open after the command is sure to be a new one.
bool replacesQuestion(const Command& command) {
    return isOneOf<command::Done, command::AcceptGuess, command::ShowAgain, command::Imagine, command::Rewind,
                   command::Teach>(command);
}

} // namespace

Document::Document(Game game, QString path) : session_(std::move(game)), path_(std::move(path)) {}

bool Document::send(const Command& command) {
    const std::uint64_t revision = session_.revision();
    const std::optional<EventId> asked = openEvent();
    const Result<Report> report = apply(command);
    if (!report) {
        Q_EMIT refused(textOf(report.error()));
        return false;
    }
    if (isOneOf<command::Start>(command))
        held_ = {};
    if (const auto* change = std::get_if<KeyChange>(&command)) {
        if (change->down ? held_.press(change->key) : held_.release(change->key))
            Q_EMIT keyChanged(*change);
        return true;
    }

    if (isOneOf<command::Pointer>(command))
        return true;

    if (session_.revision() != revision)
        Q_EMIT gameChanged();
    if (hasQuestion() && (openEvent() != asked || replacesQuestion(command))) {
        sweeps_.clear();
        Q_EMIT questionOpened();
    }
    if (hasQuestion() || asked)
        Q_EMIT questionChanged();
    Q_EMIT applied(command, *report);
    return true;
}

Result<Report> Document::apply(const Command& command) {
    if (isOneOf<Gesture, command::Count>(command))
        forgetUndoneSweeps();
    Result<Report> report = session_.apply(command);
    const auto isCutShort = [this](Sweep sweep) {
        return gestureCount() > sweep.begin && gestureCount() < sweep.end;
    };
    while (report && isOneOf<command::Undo, command::Redo>(command) && anyOf(sweeps_, isCutShort))
        report = session_.apply(command);
    return report;
}

void Document::forgetUndoneSweeps() {
    std::erase_if(sweeps_, [this](Sweep sweep) { return sweep.end > gestureCount(); });
}

void Document::sweep(const std::vector<Gesture>& gestures) {
    forgetUndoneSweeps();
    const std::size_t begin = gestureCount();
    Result<Report> report;
    for (auto gesture = gestures.begin(); gesture != gestures.end() && report; ++gesture)
        report = session_.apply(*gesture);
    sweeps_.push_back({begin, gestureCount()});
    Q_EMIT questionChanged();
    if (!report)
        Q_EMIT refused(textOf(report.error()));
    else if (!gestures.empty())
        Q_EMIT applied(gestures.back(), *report);
}

std::vector<Occurrence> Document::skipThrough(const std::vector<Command>& play) {
    std::vector<Occurrence> untaught;
    for (const Command& command : play)
        if (const Result<Report> report = session_.apply(command))
            untaught.insert(untaught.end(), report->untaught.begin(), report->untaught.end());
    return untaught;
}

void Document::start(std::optional<std::size_t> level) { begin({.level = level, .carry = !level}); }

void Document::startNextLevel() { begin({.level = session_.level().value_or(0) + 1, .carry = true}); }

void Document::begin(command::Start start) {
    start.ask = session_.isAsking();
    if (!start.ask)
        start.seed += ++tries_;
    send(start);
}

void Document::letGo() {
    const HeldKeys down = held_;
    for (const Key key : down.oldestFirst())
        send(KeyChange{key, false});
}

bool Document::isHeld(Key key) const { return contains(held_.oldestFirst(), key); }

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
