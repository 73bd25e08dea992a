#include "app/cli/playtest/printer.h"
#include "core/actions/wording.h"
#include "core/model/lists.h"
#include "learning/teaching/protocol/playtest_json.h"

#include <iomanip>
#include <ostream>

namespace understudy {
namespace {

/// "a, b, c, d, e and 7 more".
std::string firstFewOf(const std::vector<std::string>& items) {
    constexpr std::size_t few = 5;
    std::vector<Sentence> shown(items.begin(),
                                items.begin() + std::min<std::ptrdiff_t>(few, std::ssize(items)));
    if (items.size() > few)
        shown.emplace_back(std::to_string(items.size() - few) + " more");
    return Sentence::list(shown).text();
}

class TablePrinter final : public PlaytestPrinter {
public:
    TablePrinter(Rulebook rules, std::ostream& out) : rules_(std::move(rules)), out_(out) {}

    void addLevel(const bots::LevelReport& level, const std::stop_token& /*stop*/) override {
        if (played_ == 0)
            out_ << "Level  Verdict     Difficulty  Seconds  Why\n";
        ++played_;
        won_ += level.verdict == bots::Verdict::Winnable ? 1 : 0;
        const std::string difficulty = level.difficulty ? std::to_string(*level.difficulty) + " of " +
                                                              std::to_string(bots::LevelReport::hardest)
                                                        : "-";
        out_ << std::setw(5) << level.level + 1 << "  " << std::left << std::setw(10) << nameOf(level.verdict)
             << "  " << std::right << std::setw(10) << difficulty << "  " << std::setw(7) << std::fixed
             << std::setprecision(2) << level.seconds << "  " << level.reason.text() << '\n'
             << std::flush;
        noteUntaught(level);
        noteOutOfReach(level);
    }

    void finish(const bots::PlaytestReport& report, std::span<const std::size_t> unplayed) override {
        const std::size_t all = played_ + unplayed.size();
        out_ << "\nThe bots won " << won_ << " of " << all << (all == 1 ? " level.\n" : " levels.\n");
        if (!unplayed.empty())
            out_ << "Not played, and so unknown: " << levelsIn(unplayed) << ".\n";

        std::vector<std::string> lines;
        lines.reserve(untaught_.size());
        for (const Untaught& event : untaught_)
            lines.push_back(event.text + " (" + levelsIn(event.levels) + ")");
        printList("Events that have no rule yet", lines);
        printList("Things that no bot reached", outOfReach_);
        lines.clear();
        for (const RuleId rule : report.neverFired)
            lines.push_back(describe(*rules_.game().rule(rule), rules_.game()).text());
        printList("Rules that never fired", lines);

        out_ << (report.lacks.empty() ? "" : "\n");
        for (const Sentence& lack : report.lacks)
            out_ << lack.text() << '\n';
    }

private:
    /// One sort of event, and the levels that it happened on.
    struct Untaught {
        Trigger trigger;
        std::string text;
        std::vector<std::size_t> levels;
    };

    static std::string levelsIn(std::span<const std::size_t> levels) {
        std::vector<std::string> numbers;
        numbers.reserve(levels.size());
        for (const std::size_t level : levels)
            numbers.push_back(std::to_string(level + 1));
        return (levels.size() == 1 ? "level " : "levels ") + firstFewOf(numbers);
    }

    void noteUntaught(const bots::LevelReport& level) {
        for (const bots::Sighting& sighting : level.findings.untaught) {
            Untaught* known = findIf(untaught_, [&](const Untaught& event) {
                return sameEvents(event.trigger, sighting.trigger);
            });
            if (known != nullptr)
                known->levels.push_back(level.level);
            else
                untaught_.push_back(
                    {sighting.trigger, describe(sighting.event, rules_.game()).text(), {level.level}});
        }
    }

    void noteOutOfReach(const bots::LevelReport& level) {
        std::map<KindId, std::vector<std::string>> places;
        for (const Thing& thing : level.findings.outOfReach)
            places[thing.kind].push_back("(" + std::to_string(thing.cell().x) + ", " +
                                         std::to_string(thing.cell().y) + ")");
        for (const auto& [kind, cells] : places)
            outOfReach_.push_back("Level " + std::to_string(level.level + 1) + ": the " +
                                  rules_.kind(kind).name + " at " + firstFewOf(cells) + ".");
    }

    void printList(const char* heading, const std::vector<std::string>& lines) {
        if (!lines.empty())
            out_ << '\n' << heading << ":\n";
        for (const std::string& line : lines)
            out_ << "  " << line << '\n';
    }

    Rulebook rules_;
    std::ostream& out_;
    std::size_t played_ = 0;
    std::size_t won_ = 0;
    std::vector<Untaught> untaught_;
    std::vector<std::string> outOfReach_;
};

} // namespace

std::unique_ptr<PlaytestPrinter> tablePrinter(const Rulebook& rules, std::ostream& out) {
    return std::make_unique<TablePrinter>(rules, out);
}

} // namespace understudy
