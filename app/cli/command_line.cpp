#include "app/cli/command_line.h"

#include "app/cli/options.h"
#include "app/cli/script.h"
#include "app/files/game_file.h"
#include "app/window/launch.h"
#include "core/actions/wording.h"

#include <QApplication>
#include <iostream>

namespace understudy {
namespace {

constexpr int failedStatus = 1;
constexpr int usageStatus = 2;

QString pathOf(const std::string& argument) { return QString::fromLocal8Bit(argument); }

Result<> printRules(const Game& game) {
    for (const Rule& rule : game.rules)
        std::cout << describe(rule, game).text() << '\n';
    if (game.rules.empty())
        std::cerr << "This game has no rules yet.\n";
    if (!std::cout.flush())
        return refusal("standard output: it cannot be written to");
    return {};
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

class CommandLine {
public:
    CommandLine() {
        parser_.set_version_flag("--version", "understudy " UNDERSTUDY_VERSION);
        parser_.require_subcommand(0, 1);
        opened_ = parser_.add_option("GAME", game_, "A game to open in the window; without one, the gallery");
        open_ = addCommand("open", "Open the window, and say there if the game cannot be opened");
        open_->get_option("GAME")->required(false);
        play_ = addCommand("play", "Open the game alone, with no editor and no questions");
        play_->add_flag("--endless", isEndless_, "Play new levels, which are made as you go");
        script_ = addCommand("script", "Teach or play by the script protocol: one JSON command a line");
        lesson_ =
            script_->add_option("LESSON", lessonPath_, "A file of commands; without one, standard input");
        addCommand("rules", "Print the game's rules as sentences");
        import_ =
            addCommand("import", "Add the levels of a text, CSV, Sokoban, Life, KGoldrunner or Tiled file");
        addImportOptions(*import_, importRequest_);
        playtest_ = addCommand("playtest", "Have bots play each level, and say whether it can be won");
        addPlaytestOptions(*playtest_, playtestRequest_);
        generate_ =
            addCommand("generate", "Add new levels that are like the game's own, each proved winnable");
        addGenerateOptions(*generate_, generateRequest_);
        export_ =
            addCommand("export", "Write one web page that plays the game offline, and opens here again");
        export_->add_option("-o,--output", pagePath_, "Where to write the page")
            ->type_name("OUT.html")
            ->required();
        clip_ = addCommand("clip", "Write a recording, or a bot's win, as an animated GIF");
        addClipOptions(*clip_, clipRequest_);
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
        command->add_option("GAME", game_, "A .understudy file, or a page that was exported from one")
            ->required();
        command->excludes(opened_);
        return command;
    }

    Result<int> dispatch(char** argv) const {
        if (parser_.get_subcommands().empty() && opened_->empty())
            return inWindow(argv, [] { return runStudio(std::nullopt); });
        if (open_->parsed())
            return inWindow(argv, [this] { return runStudioOn(pathOf(game_)); });
        return loadGame(pathOf(game_)).and_then([&](const Game& game) -> Result<int> {
            if (play_->parsed())
                return inWindow(argv, [&] { return runPlayer({game, pathOf(game_)}, isEndless_); });
            if (parser_.get_subcommands().empty())
                return inWindow(argv, [&] { return runStudio(OpenedGame{game, pathOf(game_)}); });
            return runInTerminal(game).map([] { return 0; });
        });
    }

    Result<> runInTerminal(const Game& game) const {
        if (import_->parsed())
            return runImport(game, importRequest_);
        if (playtest_->parsed())
            return tl::make_unexpected(runPlaytest(game, game_, playtestRequest_));
        if (generate_->parsed())
            return checkGameName(pathOf(generateRequest_.out)).and_then([&] {
                return runGenerate(game, pathOf(game_), generateRequest_);
            });
        if (export_->parsed())
            return runExport(game, pathOf(game_), pathOf(pagePath_));
        if (clip_->parsed())
            return runClip(game, pathOf(game_), clipRequest_);
        if (script_->parsed())
            return lesson_->empty() ? runScript(game) : runLesson(game, pathOf(lessonPath_));
        return printRules(game);
    }

    CLI::App parser_{"Understudy: make a game by showing what should happen.", "understudy"};
    std::string game_;
    std::string lessonPath_;
    std::string pagePath_;
    CLI::Option* opened_ = nullptr;
    CLI::Option* lesson_ = nullptr;
    CLI::App* open_ = nullptr;
    CLI::App* play_ = nullptr;
    CLI::App* script_ = nullptr;
    CLI::App* import_ = nullptr;
    CLI::App* playtest_ = nullptr;
    CLI::App* generate_ = nullptr;
    CLI::App* export_ = nullptr;
    CLI::App* clip_ = nullptr;
    ClipRequest clipRequest_;
    bool isEndless_ = false;
    GenerateRequest generateRequest_;
    ImportRequest importRequest_;
    PlaytestRequest playtestRequest_;
};

} // namespace

int runCommandLine(int argc, char** argv) { return CommandLine().run(argc, argv); }

} // namespace understudy
