#include "app/cli/options.h"

#include "app/import/importing.h"
#include "core/model/lists.h"
#include "learning/playtest/roster.h"

#include <charconv>

namespace understudy {
namespace {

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

double secondsIn(const std::string& given) {
    return numberIn(given, 0.001, 1e6, "a number of seconds from 0.001 to 1000000");
}

/// From 0.
std::size_t levelIn(const std::string& given) {
    return numberIn<std::size_t>(given, 1, SIZE_MAX, "a level's number, from 1") - 1;
}

/// So many whole numbers from 1, with that letter between them.
std::vector<int> numbersIn(const std::string& given, char between, std::size_t count,
                           const std::string& wanted) {
    const std::vector<std::string> parts = CLI::detail::split(given, between);
    if (parts.size() != count)
        throw CLI::ValidationError("expected " + wanted + ", not \"" + given + '"');
    std::vector<int> numbers;
    numbers.reserve(count);
    for (const std::string& part : parts)
        numbers.push_back(numberIn(part, 1, limits::boardSide, wanted));
    return numbers;
}

struct OptionAdder {
    CLI::Option* operator()(const char* name, const char* value, const char* help,
                            const std::function<void(const std::string&)>& take) const {
        return command.add_option(name)->description(help)->type_name(value)->each(take);
    }

    CLI::App& command;
};

void addThreads(const OptionAdder& add, unsigned& threads) {
    add("--threads", "N", "How many threads work (one for each core)", [&](const std::string& given) {
        threads = numberIn(given, 1U, 256U, "a whole number from 1 to 256");
    });
}

void addWishOptions(const OptionAdder& add, GenerateRequest& request) {
    levels::Wish& wish = request.order.wish;
    add("--difficulty", "D", "From 1 to 10; 5 is like the game's own levels", [&](const std::string& given) {
        wish.difficulty =
            numberIn(given, levels::Wish::easiest, levels::Wish::hardest, "a whole number from 1 to 10");
    });
    CLI::Option* size = add("--size", "WxH", "In cells; without this, like the game's own levels",
                            [&](const std::string& given) {
                                const std::vector<int> sides =
                                    numbersIn(CLI::detail::to_lower(given), 'x', 2, "a size such as 20x14");
                                wish.size = {sides[0], sides[1]};
                                if (const Result<> fits = levels::checkSize(*wish.size); !fits)
                                    throw CLI::ValidationError(fits.error().message);
                            });
    CLI::Option* base = add("--base", "N", "Evolve from this level, from 1, and not from scratch",
                            [&](const std::string& given) { request.base = levelIn(given); });
    base->excludes(size);
    add("--lock", "X,Y,W,H",
        "Keep these cells of the base, from column X and row Y, from 1; give it again for more",
        [&](const std::string& given) {
            const std::vector<int> numbers =
                numbersIn(given, ',', 4, "a column, a row, a width and a height, such as 1,1,5,3");
            request.locks.push_back({{numbers[0] - 1, numbers[1] - 1}, {numbers[2], numbers[3]}});
        })
        ->take_all()
        ->needs(base);
}

} // namespace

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

void addPlaytestOptions(CLI::App& command, PlaytestRequest& request) {
    bots::PlaytestOptions& options = request.options;
    const OptionAdder add{command};
    add("--level", "N", "Play only this level, from 1; give it again for more",
        [&](const std::string& given) { addOnce(options.levels, levelIn(given)); })
        ->take_all();
    add("--seconds", "S", "The most time for each level (10)",
        [&](const std::string& given) { options.seconds = secondsIn(given); });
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
    addThreads(add, options.threads);
    command.add_flag("--json", request.json, "Print JSON, with proofs that replay, in place of the table");
}

void addGenerateOptions(CLI::App& command, GenerateRequest& request) {
    const OptionAdder add{command};
    add("--count", "N", "How many levels to add", [&](const std::string& given) {
        request.order.count =
            numberIn<std::size_t>(given, 1, limits::levels, "a whole number from 1 to 20000");
    })->required();
    command.add_option("-o,--output", request.out, "Where to write the game; it may be GAME itself")
        ->type_name("OUT")
        ->required();
    add("--method", "NAME",
        "Breed them, or have a network that is trained on the game's levels draw them (evolve)",
        [&](const std::string& given) { request.usesNetwork = given == "gan"; })
        ->check(CLI::IsMember({"evolve", "gan"}));
    add("--seed", "S", "The same seed gives the same levels (1)", [&](const std::string& given) {
        request.order.seed =
            given.starts_with('-')
                ? static_cast<std::uint64_t>(numberIn<std::int64_t>(given, INT64_MIN, 0, "a whole number"))
                : numberIn<std::uint64_t>(given, 0, UINT64_MAX, "a whole number");
    });
    addWishOptions(add, request);
    add("--seconds", "S", "Stop after so long, with the levels that are proved by then",
        [&](const std::string& given) { request.seconds = secondsIn(given); });
    addThreads(add, request.order.threads);
    command.add_option("--sheet", request.sheet, "Also write a picture of the new levels")
        ->type_name("FILE.png");
    add("--rounds", "N", "For gan: train until the model has had so many rounds (30000)",
        [&](const std::string& given) {
            request.rounds = numberIn(given, 0, 100'000'000, "a whole number of rounds");
        });
    command.add_flag("--retrain", request.retrains,
                     "For gan: train a new model in place of the one beside GAME");
    command.callback([&request] {
        if (request.usesNetwork && request.base)
            throw CLI::ValidationError("--base is for --method evolve");
    });
}

void addClipOptions(CLI::App& command, ClipRequest& request) {
    const OptionAdder add{command};
    command.add_option("RECORDING", request.recording,
                       "A file of protocol commands; without one, a bot plays");
    command.add_option("-o,--output", request.out, "Where to write the clip")
        ->type_name("OUT.gif")
        ->required();
    add("--level", "N", "Which level, from 1 (the recording's last, or the first for a bot)",
        [&](const std::string& given) { request.level = levelIn(given); });
    add("--seconds", "S", "The most time for the bots to find a win (10)",
        [&](const std::string& given) { request.seconds = secondsIn(given); });
}

} // namespace understudy
