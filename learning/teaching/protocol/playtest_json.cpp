#include "learning/teaching/protocol/playtest_json.h"

#include "core/actions/wording.h"
#include "core/format/words_json.h"
#include "core/model/fixed.h"
#include "core/model/lists.h"
#include "core/player/pointing.h"
#include "learning/playtest/challenge.h"
#include "learning/teaching/protocol/event_json.h"
#include "learning/teaching/session.h"

#include <nlohmann/json.hpp>

namespace understudy {
namespace {

void addInputLines(const Input& input, Json& lines) {
    for (const KeyChange change : input.keys)
        lines.push_back({{"do", change.down ? "press" : "release"}, {"key", nameOf(change.key)}});
    for (const Cell cell : input.clicks)
        lines.push_back({{"do", "click"}, {"at", Json::array({cell.x + 0.5, cell.y + 0.5})}});
    if (input.pointer)
        lines.push_back({{"do", "pointer"}, {"at", pointJson(*input.pointer)}});
    for (const Shared<Line>& stroke : input.strokes) {
        Json path = Json::array();
        for (const Point point : *stroke)
            path.push_back(pointJson(point));
        lines.push_back({{"do", "stroke"}, {"path", std::move(path)}});
    }
}

Json proofJson(const bots::Plan& plan, std::size_t level) {
    Json lines = Json::array();
    lines.push_back({{"do", "level"}, {"number", level + 1}, {"seed", bots::proofSeed}, {"ask", false}});
    for (const bots::TimedInput& part : bots::recordingOf(plan)) {
        addInputLines(part.input, lines);
        lines.push_back({{"do", "play"}, {"ticks", part.ticks}});
    }
    return lines;
}

void giveInput(const Input& input, Session& session) {
    for (const KeyChange change : input.keys)
        session.apply(change);
    for (const Cell cell : input.clicks)
        session.apply(command::Click{cell});
    if (input.pointer)
        session.apply(command::Pointer{spotOf(*input.pointer)});
    for (const Shared<Line>& stroke : input.strokes)
        session.apply(command::Stroke{spotsAlong(*stroke)});
}

/// The event as whoever sends its proof to a new session is told of it.
Occurrence occurrenceOf(const bots::Sighting& sighting, std::size_t level, const Rulebook& rules,
                        const std::stop_token& stop) {
    constexpr std::int64_t quicklyPlayed = ticksPerSecond;
    Occurrence found{0, bots::ticksOf(sighting.plan), sighting.event};
    const auto isIt = [&](const Occurrence& seen) {
        return sameEvents(rules.triggerFor(seen.event), sighting.trigger);
    };
    Session session(rules.game());
    session.apply(command::Start{.level = level, .seed = bots::proofSeed, .ask = false});
    for (const bots::TimedInput& part : bots::recordingOf(sighting.plan)) {
        giveInput(part.input, session);
        for (int done = 0; done < part.ticks; ++done) {
            if (stop.stop_requested() && found.tick - session.tick() > quicklyPlayed)
                return found;
            const Report report = session.apply(command::Play{1}).value_or(Report{});
            if (const Occurrence* seen = findIf(report.untaught, isIt))
                return *seen;
        }
    }
    return found;
}

Json heatJson(const bots::HeatMap& heat) {
    Json cells = Json::array();
    for (const auto& [cell, times] : heat)
        cells.push_back(Json::array({cell.x, cell.y, times}));
    return cells;
}

void addFindings(const bots::Findings& findings, const Game& game, Json& json) {
    json["outOfReach"] = Json::array();
    for (const Thing& thing : findings.outOfReach)
        json["outOfReach"].push_back({{"id", numberOf(thing.id)},
                                      {"kind", game.kind(thing.kind).name},
                                      {"at", cellJson(thing.cell())}});
    json["fired"] = Json::array();
    for (const RuleId rule : findings.fired)
        json["fired"].push_back(numberOf(rule));
    json["visits"] = heatJson(findings.visits);
    json["deaths"] = heatJson(findings.deaths);
}

Json inThousandths(double number) { return tidyNumber(std::round(number * 1000) / 1000); }

} // namespace

std::string_view nameOf(bots::Verdict verdict) {
    constexpr std::array<std::string_view, 3> names{"unknown", "winnable", "impossible"};
    return names.at(static_cast<std::size_t>(verdict));
}

void PlaytestJson::add(const bots::LevelReport& level, const std::stop_token& stop) {
    const bool won = level.verdict == bots::Verdict::Winnable;
    Json untaught = Json::array();
    for (const bots::Sighting& sighting : level.findings.untaught) {
        Json event = occurrenceJson(occurrenceOf(sighting, level.level, rules_, stop), rules_.game());
        event["proof"] = proofJson(sighting.plan, level.level);
        untaught.push_back(std::move(event));
    }
    Json json{{"level", level.level + 1},
              {"verdict", nameOf(level.verdict)},
              {"reason", level.reason.text()},
              {"difficulty", level.difficulty ? Json(*level.difficulty) : Json()},
              {"reached", inThousandths(level.reached)},
              {"seconds", inThousandths(level.seconds)},
              {"proof", won ? proofJson(level.plan, level.level) : Json::array()},
              {"nearest", won || level.plan.empty() ? Json::array() : proofJson(level.plan, level.level)},
              {"untaught", std::move(untaught)}};
    addFindings(level.findings, rules_.game(), json);
    levels_ += (levels_.empty() ? "" : ",") + oneLine(json);
}

std::string PlaytestJson::text(const bots::PlaytestReport& report) const {
    const Game& game = rules_.game();
    Json rest{{"lacks", Json::array()}, {"neverFired", Json::array()}, {"cancelled", report.cancelled}};
    for (const Sentence& lack : report.lacks)
        rest["lacks"].push_back(lack.text());
    for (const RuleId rule : report.neverFired)
        rest["neverFired"].push_back(
            {{"id", numberOf(rule)}, {"text", describe(*game.rule(rule), game).text()}});
    return R"({"levels":[)" + levels_ + "]," + oneLine(rest).substr(1);
}

} // namespace understudy
