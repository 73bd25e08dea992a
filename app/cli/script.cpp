#include "app/cli/script.h"

#include "app/files/game_file.h"
#include "core/model/limits.h"
#include "learning/teaching/protocol/protocol.h"

#include <iostream>
#include <sstream>

namespace understudy {
namespace {

/// Keeps just enough of an endless line for it to be refused as too large.
bool readLine(std::streambuf& input, std::string& line) {
    line.clear();
    for (int byte = input.sbumpc(); byte != '\n'; byte = input.sbumpc()) {
        if (byte == std::char_traits<char>::eof())
            return !line.empty();
        if (line.size() <= limits::fileBytes)
            line += static_cast<char>(byte);
    }
    return true;
}

Result<> saveTo(const Game& game, const std::string& path) {
    if (path.empty() || path.find('\0') != std::string::npos)
        return refusal("path: this is not the name of a file");
    return saveGame(game, QString::fromStdString(path));
}

/// With a `lessonName`, the first refusal ends it.
Result<> runLines(const Game& game, std::streambuf& input, const std::optional<std::string>& lessonName) {
    Session session(game);
    std::string line;
    for (int number = 1; readLine(input, line); ++number) {
        if (isBlankLine(line))
            continue;
        const Reply reply = respond(session, line, saveTo);
        if (!(std::cout << reply.json << '\n' << std::flush))
            return refusal("standard output: it cannot be written to");
        if (reply.problem && lessonName)
            return refusal(*lessonName + ": line " + std::to_string(number) + ": " + reply.problem->message);
    }
    return {};
}

} // namespace

Result<> runScript(const Game& game) {
    std::ios::sync_with_stdio(false);
    return runLines(game, *std::cin.rdbuf(), std::nullopt);
}

Result<> runLesson(const Game& game, const QString& path) {
    return readFile(path).and_then([&](const std::string& lesson) {
        std::stringbuf input(lesson);
        return runLines(game, input, path.toStdString());
    });
}

} // namespace understudy
