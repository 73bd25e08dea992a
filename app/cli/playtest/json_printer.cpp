#include "app/cli/playtest/printer.h"
#include "learning/teaching/protocol/playtest_json.h"

#include <ostream>

namespace understudy {
namespace {

class JsonPrinter final : public PlaytestPrinter {
public:
    JsonPrinter(const Rulebook& rules, std::ostream& out) : json_(rules), out_(out) {}

    void addLevel(const bots::LevelReport& level, const std::stop_token& stop) override {
        json_.add(level, stop);
    }

    void finish(const bots::PlaytestReport& report, std::span<const std::size_t> unplayed) override {
        for (const std::size_t level : unplayed)
            json_.add({.level = level, .reason = "The playtest was stopped before this level was played."});
        out_ << json_.text(report) << '\n';
    }

private:
    PlaytestJson json_;
    std::ostream& out_;
};

} // namespace

std::unique_ptr<PlaytestPrinter> jsonPrinter(const Rulebook& rules, std::ostream& out) {
    return std::make_unique<JsonPrinter>(rules, out);
}

} // namespace understudy
