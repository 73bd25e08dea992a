#include "app/cli/share_commands.h"

#include "app/cli/count_of.h"
#include "app/cli/no_display.h"
#include "app/files/game_file.h"
#include "app/share/clip.h"
#include "app/share/web_page.h"
#include "learning/playtest/survey/loose_ends.h"
#include "learning/teaching/protocol/protocol.h"

#include <QFileInfo>
#include <iostream>
#include <sstream>

namespace understudy {
namespace {

/// The last play of the level, or of any.
Result<Timeline> playRecording(const Game& game, const QString& path, std::optional<std::size_t> level) {
    return readFile(path).and_then([&](const std::string& text) -> Result<Timeline> {
        const auto saveNothing = [](const Game& /*game*/, const std::string& /*path*/) { return Result<>(); };
        Session session(game);
        Timeline kept;
        std::istringstream lines(text);
        std::string line;
        for (int number = 1; std::getline(lines, line); ++number) {
            if (isBlankLine(line))
                continue;
            if (const Reply reply = respond(session, line, saveNothing); reply.problem)
                return problemWith(path, QString("line %1: ").arg(number) +
                                             QString::fromStdString(reply.problem->message));
            if (session.timeline().end() > 0 && (!level || session.level() == level))
                kept = session.timeline();
        }
        if (kept.end() == 0)
            return problemWith(path, level ? QString("it plays nothing of level %1").arg(*level + 1)
                                           : QString("it plays nothing"));
        return kept;
    });
}

} // namespace

Result<> runExport(const Game& game, const QString& gamePath, const QString& out) {
    const NoDisplay application;
    return exportPage(game, QFileInfo(gamePath).completeBaseName(), out).map([&] {
        std::cout << "Wrote " << out.toStdString() << ", " << (QFileInfo(out).size() + 999) / 1000
                  << " KB.\n";
        if (const std::size_t untaught = bots::looseEndsOf(Rulebook(game)).size(); untaught > 0)
            std::cout << "The bots came to " << countOf(untaught, "untaught event")
                      << ". An untaught event does nothing in the page; understudy playtest lists them.\n";
    });
}

Result<> runClip(const Game& game, const QString& gamePath, const ClipRequest& request) {
    if (request.level && *request.level >= game.levels.size())
        return problemWith(
            gamePath,
            QString("there is no level %1; the game has %2").arg(*request.level + 1).arg(game.levels.size()));
    const auto findPlay = [&]() -> Result<Timeline> {
        if (!request.recording.empty())
            return playRecording(game, QString::fromLocal8Bit(request.recording), request.level);
        const Result<Timeline> win =
            botsWin(Rulebook(game), request.level.value_or(0), {.seconds = request.seconds});
        return win ? win : problemWith(gamePath, QString::fromStdString(win.error().message));
    };
    const NoDisplay application;
    return findPlay()
        .and_then([&](const Timeline& play) { return saveClip(play, QString::fromLocal8Bit(request.out)); })
        .map([&] { std::cout << "Wrote " << request.out << ".\n"; });
}

} // namespace understudy
