// Carries out a line of the script protocol, and writes its reply.
#include "learning/teaching/protocol/protocol.h"

#include "core/actions/wording.h"
#include "core/format/words_json.h"
#include "core/model/overloaded.h"
#include "learning/teaching/advice/advice.h"
#include "learning/teaching/advice/preview.h"
#include "learning/teaching/cards/cards.h"
#include "learning/teaching/cards/doubts.h"
#include "learning/teaching/cards/why.h"
#include "learning/teaching/protocol/event_json.h"
#include "learning/teaching/protocol/observation_json.h"
#include "learning/teaching/protocol/state_json.h"
#include "learning/teaching/reporting.h"

#include <nlohmann/json.hpp>

namespace understudy {
namespace {

Json occurrencesJson(const std::vector<Occurrence>& occurrences, const Game& game) {
    Json json = Json::array();
    for (const Occurrence& occurrence : occurrences)
        json.push_back(occurrenceJson(occurrence, game));
    return json;
}

Json questionJson(const Question& question) {
    Json json = occurrenceJson(question.about, question.rules.game());
    const std::optional<Answer> guessed = question.sketch.gestures().empty() ? guess(question) : std::nullopt;
    if (guessed)
        preview(question, *guessed).map([&](const Preview& shown) { json["guess"] = shown.words.text(); });
    return json;
}

Json sentencesJson(const std::vector<Sentence>& sentences) {
    Json json = Json::array();
    for (const Sentence& sentence : sentences)
        json.push_back(sentence.text());
    return json;
}

Json cardJson(const Card& card) {
    Json json{{"id", numberOf(card.rule)},
              {"text", card.words.text()},
              {"alternatives", sentencesJson(card.alternatives)},
              {"examples", Json::array()},
              {"dials", Json::array()},
              {"split", card.split ? Json(card.split->text()) : Json()},
              {"stances", Json::array()},
              {"pinned", card.pinned}};
    for (const CardExample& example : card.examples)
        json["examples"].push_back(
            {{"id", numberOf(example.id)}, {"text", example.words.text()}, {"stands", example.stands}});
    for (const Dial& dial : card.dials)
        json["dials"].push_back({{"label", dial.label.text()},
                                 {"value", tidyNumber(dial.value)},
                                 {"least", tidyNumber(dial.least)},
                                 {"most", tidyNumber(dial.most)}});
    for (const Stance stance : card.stances)
        json["stances"].push_back(nameOf(stance));
    return json;
}

Json cardsJson(const Rulebook& rules) {
    Json all = Json::array();
    for (const Card& card : cardsOf(rules))
        all.push_back(cardJson(card));
    return {{"rules", std::move(all)}};
}

Json marksJson(query::Marks span, const Session& session) {
    Json marks = Json::array();
    session.timeline().forEachMark(span.first, span.last, [&](const Mark& mark) {
        Json kinds = Json::array();
        for (const std::optional<KindId> kind : {mark.mover, mark.other})
            if (kind)
                kinds.push_back(session.game().kind(*kind).name);
        marks.push_back({{"id", mark.id},
                         {"tick", mark.tick},
                         {"trigger", nameOf(mark.cause)},
                         {"kinds", std::move(kinds)},
                         {"rule", mark.rule == RuleId::None ? Json() : Json(numberOf(mark.rule))},
                         {"acted", mark.acted}});
    });
    return {{"marks", std::move(marks)}, {"end", session.timeline().end()}};
}

Json doubtsJson(const std::vector<Doubt>& doubts, const Game& game) {
    Json json = Json::array();
    for (const Doubt& doubt : doubts)
        json.push_back({{"rule", numberOf(doubt.rule)},
                        {"text", describe(doubt.event, game).text()},
                        {"played", doubt.played.effect.text()},
                        {"other", doubt.other.effect.text()},
                        {"alternative", doubt.alternative}});
    return json;
}

Json explanationJson(const Explanation& why) {
    Json json{{"event", why.event.text()},
              {"rule", why.rule == RuleId::None ? Json() : Json(numberOf(why.rule))},
              {"text", why.ruleWords.text()},
              {"conditions", sentencesJson(why.conditions)},
              {"example", Json()}};
    if (why.example != DemonstrationId::None)
        json["example"] = {{"id", numberOf(why.example)}, {"text", why.exampleWords.text()}};
    return json;
}

void addRemarks(const std::vector<Feedback>& ticks, Json& reply) {
    for (const Feedback& feedback : ticks)
        for (const Remark& remark : feedback.remarks)
            if (remark.form == Remark::Form::Sound)
                reply["sounds"].push_back({{"tick", feedback.tick}, {"name", remark.text}});
            else
                reply["messages"].push_back({{"tick", feedback.tick}, {"text", remark.text}});
}

Result<Json> reportJson(const Report& report, const Request& request, bool ticked, const Session& session) {
    Json json{{"events", occurrencesJson(report.answered, session.game())}};
    if (!session.isAsking())
        json["untaught"] = occurrencesJson(report.untaught, session.game());
    addRemarks(report.feedback, json);
    if (report.object != ObjectId::None)
        json["object"] = numberOf(report.object);
    if (!report.learned.empty() || report.news != Sentence()) {
        json["news"] = report.news.text();
        json["learned"] = Json::array();
        for (const RuleId rule : report.learned)
            json["learned"].push_back(numberOf(rule));
    }
    if (request.doubts)
        json["doubts"] = doubtsJson(Doubter().watch(report.witnessed, session.rules()), session.game());
    if (const Rule* rule = session.game().rule(report.runaway)) {
        const std::string text = describeRunaway(*rule, session.game()).text();
        // Refusing keeps a caller that plays until some tick from asking for ever.
        const auto* command = std::get_if<Command>(&request.what);
        if (!ticked && command != nullptr && std::holds_alternative<command::Play>(*command))
            return refusal(text);
        json["runaway"] = {{"rule", numberOf(rule->id)}, {"text", text}};
    }
    return json;
}

Result<Report> takeTurn(const AgentTurn& turn, Session& session) {
    for (const Command& command : turn.input)
        if (Result<Report> given = session.apply(command); !given)
            return given;
    return session.apply(turn.play);
}

Json withObservation(Json fields, const Session& session) {
    fields["observation"] = observationJson(session.world(), session.shownRules());
    return fields;
}

/// The fields that are particular to this request's reply.
Result<Json> carryOut(const Request& request, Session& session, const SaveGame& save) {
    return std::visit(
        Overloaded{
            [&](const Command& command) {
                const std::int64_t before = session.tick();
                return session.apply(command).and_then([&](const Report& report) {
                    return reportJson(report, request, session.tick() != before, session);
                });
            },
            [&](const AgentTurn& turn) {
                return takeTurn(turn, session)
                    .and_then(
                        [&](const Report& report) { return reportJson(report, request, true, session); })
                    .map([&](Json fields) { return withObservation(std::move(fields), session); });
            },
            [&](query::Observe) -> Result<Json> { return withObservation(Json::object(), session); },
            [&](query::State) -> Result<Json> { return stateJson(session.world(), session.shownRules()); },
            [&](query::Rules) -> Result<Json> { return cardsJson(session.rules()); },
            [&](query::Untaught) -> Result<Json> {
                return Json{{"untaught", occurrencesJson(session.untaught(), session.game())}};
            },
            [&](query::Marks span) -> Result<Json> { return marksJson(span, session); },
            [&](query::Why why) -> Result<Json> {
                const std::optional<Recollection> past = session.timeline().recall(why.event);
                if (!past)
                    return notOnTimeline(why.event);
                return Json{{"why", explanationJson(explain(*past))}};
            },
            [&](const query::Save& where) {
                return save(session.game(), where.path).map([] { return Json::object(); });
            }},
        request.what);
}

} // namespace

Reply respond(Session& session, std::string_view line, const SaveGame& save) {
    Result<Json> fields = readRequest(line, session).and_then([&](const Request& request) {
        return carryOut(request, session, save);
    });

    constexpr std::array standings{"playing", "won", "lost"};
    const Question* question = session.question();
    Json reply{{"ok", fields.has_value()},
               {"tick", session.tick()},
               {"outcome", standings.at(static_cast<std::size_t>(session.world().standing))},
               {"question", question ? questionJson(*question) : Json()},
               {"events", Json::array()}};
    if (!session.isAsking())
        reply["untaught"] = Json::array();
    if (!fields) {
        reply["error"] = fields.error().message;
        return {oneLine(reply), fields.error()};
    }
    for (const auto& field : fields->items())
        reply[field.key()] = std::move(field.value());
    return {oneLine(reply), std::nullopt};
}

bool isBlankLine(std::string_view line) {
    return line.find_first_not_of(" \t\r\n") == std::string_view::npos;
}

Result<Game> teach(Game game, std::string_view lesson) {
    Session session(std::move(game));
    for (int number = 1; !lesson.empty(); ++number) {
        const std::string_view line = lesson.substr(0, lesson.find('\n'));
        lesson.remove_prefix(std::min(lesson.size(), line.size() + 1));
        if (isBlankLine(line))
            continue;
        const Result<Report> done =
            readRequest(line, session).and_then([&](const Request& request) -> Result<Report> {
                if (const auto* turn = std::get_if<AgentTurn>(&request.what))
                    return takeTurn(*turn, session);
                const auto* command = std::get_if<Command>(&request.what);
                return command ? session.apply(*command) : Report{};
            });
        if (!done)
            return refusal("line " + std::to_string(number) + ": " + done.error().message);
    }
    return session.game();
}

} // namespace understudy
