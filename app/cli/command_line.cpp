#include "app/cli/command_line.h"

#include "app/cli/import_command.h"
#include "app/cli/playtest/playtest_command.h"
#include "app/cli/script.h"
#include "app/files/game_file.h"
#include "app/import/importing.h"
#include "app/window/launch.h"
#include "core/actions/wording.h"
#include "core/model/lists.h"
#include "learning/playtest/roster.h"

#include <CLI/CLI.hpp>
#include <QApplication>
#include <charconv>
#include <iostream>

namespace understudy {
namespace {

constexpr int failedStatus = 1;
constexpr int usageStatus = 2;

QString pathOf(const std::string& argument) { return QString::fromLocal8Bit(argument); }

Result<int> printRules(const Game& game) {
    for (const Rule& rule : game.rules)
        std::cout << describe(rule, game).text() << '\n';
    if (game.rules.empty())
        std::cerr << "This game has no rules yet.\n";
    if (!std::cout.flush())
        return refusal("standard output: it cannot be written to");
    return 0;
}

/// Qt aborts when it finds no display, so say so first.
template <typename Run> Result<int> inWindow(char** argv, Run run) {
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") &&
        qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        return refusal(
            "there is no display to open a window on; see understudy --help for what works without one");
#endif
    int argc = 1;
    const QApplication application(argc, argv);
    QApplication::setOrganizationName(QStringLiteral("Understudy"));
    QApplication::setApplicationName(QStringLiteral("Understudy"));
    QApplication::setApplicationVersion(QStringLiteral(UNDERSTUDY_VERSION));
    return run();
}

void addImportOptions(CLI::App& command, ImportRequest& request) {
    const std::map<std::string, LevelFormat> formats{
        {"text", LevelFormat::Text},       {"csv", LevelFormat::Csv},
        {"sokoban", LevelFormat::Sokoban}, {"rle", LevelFormat::LifeRle},
        {"cells", LevelFormat::LifeCells}, {"kgoldrunner", LevelFormat::Goldrunner},
        {"tiled", LevelFormat::Tiled}};
    command.add_option("FILE", request.file, "The levels, whose symbols are read by GAME's legend")
        ->required();
    command.add_option("-o,--output", request.out, "Where to write the game; it may be GAME itself")
        ->type_name("OUT")
        ->required();
    command
        .add_option("--symbol", request.symbols,
                    "What a symbol means: X=wall, X=goal+crate for a stack, or X= for nothing")
        ->type_name("X=KIND")
        ->allow_extra_args(false)
        ->check([](const std::string& given) -> std::string {
            return given.find('=', 1) == std::string::npos ? "write it as X=KIND" : "";
        });
    command.add_flag("--new-kinds", request.newKinds, "Make a new kind for each symbol that has no meaning");
    command
        .add_option_function<std::string>(
            "--format", [&request, formats](const std::string& name) { request.format = formats.at(name); },
            "How to read FILE; without this, its ending and its content decide")
        ->check(CLI::IsMember(formats));
    command
        .add_option("--margin", request.margin, "Empty cells to add on every side, as a Life pattern needs")
        ->check(CLI::Range(0, widestImportMargin));
    command.add_flag("--border", request.border, "Put concrete beside and below each KGoldrunner board");
    command.add_flag("--one-level", request.oneLevel, "Take blank lines for empty rows of one board");
}

/// CLI11 2.1 would read "010" as 8, and take "nan" to be within any range.
template <typename Number>
Number numberIn(const std::string& given, Number least, Number most, const std::string& wanted) {
    Number number{};
    const char* end = given.data() + given.size();
    const std::from_chars_result read = std::from_chars(given.data(), end, number);
    if (read.ec != std::errc() || read.ptr != end || !(number >= least && number <= most))
        throw CLI::ValidationError("expected " + wanted + ", not \"" + given + '"');
    return number;
}

void addPlaytestOptions(CLI::App& command, PlaytestRequest& request) {
    bots::PlaytestOptions& options = request.options;
    const auto add = [&](const char* name, const char* value, const char* help,
                         const std::function<void(const std::string&)>& take) {
        return command.add_option(name)->description(help)->type_name(value)->each(take);
    };
    add("--level", "N", "Play only this level, from 1; give it again for more",
        [&](const std::string& given) {
            addOnce(options.levels,
                    numberIn<std::size_t>(given, 1, SIZE_MAX, "a level's number, from 1") - 1);
        })
        ->take_all();
    add("--seconds", "S", "The most time for each level (10)", [&](const std::string& given) {
        options.seconds = numberIn(given, 0.001, 1e6, "a number of seconds from 0.001 to 1000000");
    });
    std::vector<std::string> agents;
    for (const bots::BotCard& card : bots::roster())
        agents.emplace_back(card.name);
    add("--agent", "NAME", "Who plays; auto is a team picked to suit the game",
        [&](const std::string& given) {
            for (const bots::BotCard& card : bots::roster())
                options.bot = given == card.name ? card.bot : options.bot;
        })
        ->check(CLI::IsMember(agents));
    add("--memory", "MB", "The most memory for the bots (1024)", [&](const std::string& given) {
        options.memoryBytes = numberIn<std::size_t>(given, 1, 1'000'000, "whole megabytes from 1 to 1000000")
                              << 20U;
    });
    add("--threads", "N", "How many threads search (one for each core)", [&](const std::string& given) {
        options.threads = numberIn(given, 1U, 256U, "a whole number from 1 to 256");
    });
    command.add_flag("--json", request.json, "Print JSON, with proofs that replay, in place of the table");
}

class CommandLine {
public:
    CommandLine() {
        parser_.set_version_flag("--version", "understudy " UNDERSTUDY_VERSION);
        parser_.require_subcommand(0, 1);
        opened_ = parser_.add_option("GAME", game_, "A game to open in the window; without one, the gallery");
        open_ = addCommand("open", "Open the window, and say there if the game cannot be opened");
        open_->get_option("GAME")->required(false);
        play_ = addCommand("play", "Open the game alone, with no editor and no questions");
        script_ = addCommand("script", "Teach or play by the script protocol: one JSON command a line");
        lesson_ =
            script_->add_option("LESSON", lessonPath_, "A file of commands; without one, standard input");
        rules_ = addCommand("rules", "Print the game's rules as sentences");
        import_ =
            addCommand("import", "Add the levels of a text, CSV, Sokoban, Life, KGoldrunner or Tiled file");
        addImportOptions(*import_, importRequest_);
        playtest_ = addCommand("playtest", "Have bots play each level, and say whether it can be won");
        addPlaytestOptions(*playtest_, playtestRequest_);
    }

    int run(int argc, char** argv) {
        try {
            parser_.parse(argc, argv);
        } catch (const CLI::ParseError& error) {
            return parser_.exit(error) == 0 ? 0 : usageStatus;
        }
        const Result<int> status = dispatch(argv);
        if (!status)
            std::cerr << "understudy: " << status.error().message << '\n';
        return status.value_or(failedStatus);
    }

private:
    CLI::App* addCommand(const std::string& name, const std::string& description) {
        CLI::App* command = parser_.add_subcommand(name, description);
        command->add_option("GAME", game_, "A .understudy file")->required();
        command->excludes(opened_);
        return command;
    }

    Result<int> dispatch(char** argv) const {
        if (parser_.get_subcommands().empty() && opened_->empty())
            return inWindow(argv, [] { return runStudio(std::nullopt); });
        if (open_->parsed())
            return inWindow(argv, [this] { return runStudioOn(pathOf(game_)); });
        return loadGame(pathOf(game_)).and_then([&](const Game& game) {
            if (rules_->parsed())
                return printRules(game);
            if (import_->parsed())
                return runImport(game, importRequest_).map([] { return 0; });
            if (playtest_->parsed())
                return Result<int>(tl::make_unexpected(runPlaytest(game, game_, playtestRequest_)));
            if (script_->parsed())
                return (lesson_->empty() ? runScript(game) : runLesson(game, pathOf(lessonPath_))).map([] {
                    return 0;
                });
            if (play_->parsed())
                return inWindow(argv, [&] { return runPlayer({game, pathOf(game_)}); });
            return inWindow(argv, [&] { return runStudio(OpenedGame{game, pathOf(game_)}); });
        });
    }

    CLI::App parser_{"Understudy: make a game by showing what should happen.", "understudy"};
    std::string game_;
    std::string lessonPath_;
    CLI::Option* opened_ = nullptr;
    CLI::Option* lesson_ = nullptr;
    CLI::App* open_ = nullptr;
    CLI::App* play_ = nullptr;
    CLI::App* script_ = nullptr;
    CLI::App* rules_ = nullptr;
    CLI::App* import_ = nullptr;
    CLI::App* playtest_ = nullptr;
    ImportRequest importRequest_;
    PlaytestRequest playtestRequest_;
};

} // namespace

int runCommandLine(int argc, char** argv) { return CommandLine().run(argc, argv); }

} // namespace understudy
