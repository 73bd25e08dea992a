// Reads a line of the script protocol.
#include "core/actions/wording.h"
#include "core/format/board_json.h"
#include "core/format/gesture_json.h"
#include "core/format/rule_json.h"
#include "core/format/words_json.h"
#include "core/model/limits.h"
#include "core/model/lists.h"
#include "core/player/pointing.h"
#include "learning/rules/review.h"
#include "learning/teaching/protocol/edit_requests.h"
#include "learning/teaching/protocol/protocol.h"
#include "learning/teaching/protocol/references.h"
#include "learning/teaching/protocol/turn_request.h"

#include <nlohmann/json.hpp>

namespace understudy {
namespace {

using What = decltype(Request::what);

command::Start readStart(const Field& line) {
    const std::optional<Field> seed = line.find("seed");
    return {.seed = seed ? seed->bits() : 1, .ask = line.flag("ask", true), .carry = line.flag("carry")};
}

What readLevel(const Field& line, const Session& session) {
    command::Start start = readStart(line);
    const std::optional<Field> rows = line.find("rows");
    if (rows.has_value() == line.find("number").has_value())
        line.fail(R"(a level needs either "number" or "rows")");
    if (rows)
        start.scratch = BoardReader(session.game()).read(*rows);
    else
        start.level = line["number"].integer(1, static_cast<int>(session.game().levels.size())) - 1;
    return start;
}

What readCount(const Field& line, const ReadObject& readObject) {
    const gesture::Count count = readCountAmount(line, readObject);
    const std::optional<Field> start = line.find("start");
    return command::Count{line["counter"].name(), count.mode, count.amount, count.object,
                          start ? std::optional(readCounterValue(*start)) : std::nullopt};
}

/// A rule is given by its id or, with none, is the one that was last made or changed.
RuleId readRuleId(const Field& line, const Session& session) {
    if (!line.find("rule") && session.latestRule() != RuleId::None)
        return session.latestRule();
    return static_cast<RuleId>(line["rule"].integer(1, limits::counterValue));
}

std::size_t readIndex(const Field& field) {
    return static_cast<std::size_t>(field.integer(0, limits::counterValue));
}

What readChoose(const Field& line, const Session& session) {
    const RuleId id = readRuleId(line, session);
    const std::optional<Field> text = line.find("text");
    if (text.has_value() == line.find("alternative").has_value())
        line.fail(R"(choose needs either "alternative" or "text")");
    const Rule* rule = session.game().rule(id);
    // A rule that is not there is for the session to refuse.
    if (!text || rule == nullptr)
        return command::Choose{id, text ? 0 : readIndex(line["alternative"])};
    const std::vector<Rule> others = reviewOf(*rule, session.rules()).alternatives;
    const Rule* found = findIf(others, [&](const Rule& other) {
        return describe(other, session.game()).text().find(text->text()) != std::string::npos;
    });
    if (!found)
        text->fail("no other reading of rule " + std::to_string(numberOf(id)) + " has these words");
    return command::Choose{id, static_cast<std::size_t>(found - others.data())};
}

void needOneOf(const Field& line, std::initializer_list<std::string_view> names,
               const std::string& otherwise) {
    if (std::ranges::count_if(names, [&](std::string_view name) { return line.find(name).has_value(); }) != 1)
        line.fail(otherwise);
}

What readRewind(const Field& line, const Session& session) {
    needOneOf(line, {"event", "tick", "last"}, R"(rewind needs one of "event", "tick" and "last")");
    if (const std::optional<Field> tick = line.find("tick"))
        return command::Seek{tick->whole(0, largestWhole)};
    return command::Rewind{findEvent(line, session)};
}

What readWhy(const Field& line, const Session& session) {
    needOneOf(line, {"event", "last"}, R"(why needs either "event" or "last")");
    return query::Why{findEvent(line, session)};
}

What readMarks(const Field& line, const Session& /*session*/) {
    const std::optional<Field> from = line.find("from");
    const std::optional<Field> to = line.find("to");
    return query::Marks{from ? from->whole(0, largestWhole) : 0,
                        to ? to->whole(0, largestWhole) : largestWhole};
}

What readClick(const Field& line, const Session& session) {
    needOneOf(line, {"at", "object"}, R"(a click needs either "at" or "object")");
    if (const std::optional<Field> at = line.find("at")) {
        // A click is in the cell that it falls in, where a put thing goes to the nearest.
        return command::Click{
            cellClickedAt(at->spot(limits::dragCells), session.world(), session.shownRules())};
    }
    const std::optional<Object> object = session.world().find(findObject(line["object"], session));
    if (!object)
        line["object"].fail("there is no such object on the board");
    return command::Click{object->cell()};
}

What readStroke(const Field& line, const Session& /*session*/) { return readStrokePath(line["path"]); }

What readPointer(const Field& line, const Session& /*session*/) {
    return command::Pointer{line["at"].spot(limits::dragCells)};
}

What readImagine(const Field& line, const Session& session) {
    needOneOf(line, {"when", "gone", "counter"}, R"(imagine needs one of "when", "gone" and "counter")");
    if (const std::optional<Field> when = line.find("when"))
        return command::Imagine{readTrigger(*when, session.game())};
    if (const std::optional<Field> gone = line.find("gone"))
        return command::Imagine{{Cause::Gone, readGroup(*gone, session.game())}};
    return command::Imagine{
        {.cause = Cause::Counter, .counter = readCounter(line["counter"], session.game())}};
}

template <typename OnExample> What readOnExample(const Field& line, const Session& session) {
    const std::optional<Field> example = line.find("example");
    return OnExample{readRuleId(line, session),
                     static_cast<DemonstrationId>(example ? example->integer(1, limits::counterValue) : 0)};
}

struct Spelling {
    std::string_view name;
    std::vector<std::string_view> fields;
    What (*read)(const Field& line, const Session& session);
};

template <typename Bare> What readBare(const Field& /*line*/, const Session& /*session*/) { return Bare{}; }
template <bool Down> What readKeyChange(const Field& line, const Session& /*session*/) {
    return KeyChange{readKey(line["key"]), Down};
}
template <typename OnRule> What readOnRule(const Field& line, const Session& session) {
    return OnRule{readRuleId(line, session)};
}

const std::vector<Spelling>& spellings() {
    static const std::vector<Spelling> all{
        {"play",
         {"ticks", "doubts"},
         [](const Field& line, const Session&) -> What {
             return command::Play{line["ticks"].whole(0, largestWhole)};
         }},
        {"press", {"key"}, readKeyChange<true>},
        {"release", {"key"}, readKeyChange<false>},
        {"state", {}, readBare<query::State>},
        {"rules", {}, readBare<query::Rules>},
        {"untaught", {}, readBare<query::Untaught>},
        {"restart",
         {"seed", "ask", "carry"},
         [](const Field& line, const Session&) -> What { return readStart(line); }},
        {"level", {"number", "rows", "seed", "ask", "carry"}, readLevel},
        {"undo", {}, readBare<command::Undo>},
        {"redo", {}, readBare<command::Redo>},
        {"save",
         {"path"},
         [](const Field& line, const Session&) -> What { return query::Save{line["path"].text()}; }},
        {"done",
         {"repeat", "widen", "stance"},
         [](const Field& line, const Session&) -> What {
             const std::optional<Field> stance = line.find("stance");
             return command::Done{line.flag("repeat"), line.flag("widen"),
                                  stance ? readStance(*stance) : Stance::Here};
         }},
        {"accept-guess", {}, readBare<command::AcceptGuess>},
        {"skip", {}, readBare<command::Skip>},
        {"asking",
         {"ask"},
         [](const Field& line, const Session&) -> What {
             return command::SetAsking{line.flag("ask", true)};
         }},
        {"ask",
         {"event"},
         [](const Field& line, const Session&) -> What {
             return command::Ask{line["event"].whole(1, largestWhole)};
         }},
        {"click", {"at", "object"}, readClick},
        {"stroke", {"path"}, readStroke},
        {"pointer", {"at"}, readPointer},
        {"observe", {}, readBare<query::Observe>},
        {"act",
         {"keys", "tap", "click", "pointer", "stroke", "ticks"},
         [](const Field& line, const Session& session) -> What { return readTurn(line, session); }},
        {"teach", {}, readBare<command::Teach>},
        {"rewind", {"event", "tick", "last"}, readRewind},
        {"why", {"event", "last"}, readWhy},
        {"marks", {"from", "to"}, readMarks},
        {"imagine", {"when", "gone", "counter"}, readImagine},
        {"show-again", {"rule", "example"}, readOnExample<command::ShowAgain>},
        {"drop-example", {"rule", "example"}, readOnExample<command::DropExample>},
        {"forget", {"rule"}, readOnRule<command::Forget>},
        {"split", {"rule"}, readOnRule<command::Split>},
        {"confirm", {"rule"}, readOnRule<command::Confirm>},
        {"choose", {"rule", "alternative", "text"}, readChoose},
        {"settle",
         {"rule", "stance"},
         [](const Field& line, const Session& session) -> What {
             return command::Settle{readRuleId(line, session), readStance(line["stance"])};
         }},
        {"copy-rules",
         {"from", "to"},
         [](const Field& line, const Session& session) -> What {
             return command::CopyRules{readKind(line["from"], session.game()),
                                       readKind(line["to"], session.game())};
         }},
        {"dub",
         {"rule", "case", "sound", "message"},
         [](const Field& line, const Session& session) -> What {
             const std::optional<Field> branch = line.find("case");
             return command::Dub{readRuleId(line, session), branch ? readIndex(*branch) : 0,
                                 readDubbed(line)};
         }},
        {"tune",
         {"rule", "dial", "value"},
         [](const Field& line, const Session& session) -> What {
             return command::Tune{readRuleId(line, session), readIndex(line["dial"]),
                                  line["value"].number(-limits::counterValue, limits::counterValue)};
         }},
    };
    return all;
}

What readWhat(const Field& line, const Session& session) {
    std::vector<std::string_view> names;
    for (const Spelling& spelling : spellings())
        names.push_back(spelling.name);
    std::ranges::copy(gestureNames(), std::back_inserter(names));
    const std::size_t firstEdit = names.size();
    std::ranges::copy(editNames(), std::back_inserter(names));
    const std::size_t index = line["do"].choice(names);
    if (index >= firstEdit)
        return readEdit(line, session);
    if (index < spellings().size()) {
        std::vector<std::string_view> fields = spellings()[index].fields;
        fields.insert(fields.end(), {"do", "say"});
        line.allowOnly(fields);
        return spellings()[index].read(line, session);
    }
    const ReadObject readObject = [&](const Field& field) { return findObject(field, session); };
    if (names[index] == "count")
        return readCount(line, readObject);
    return readGesture(line, session.game(), readObject);
}

} // namespace

Result<Request> readRequest(std::string_view line, const Session& session) {
    try {
        const Json json = parseJson(line);
        const Field field(json);
        const std::optional<Field> caption = field.find("say");
        return Request{readWhat(field, session), caption ? caption->text() : "", field.flag("doubts")};
    } catch (const BadInput& bad) {
        // Which line it is, is for the caller to say.
        constexpr std::string_view firstLine = "line 1";
        const std::string_view cause = bad.what();
        return refusal(
            std::string(cause.starts_with(firstLine) ? cause.substr(firstLine.size() + 2) : cause));
    }
}

} // namespace understudy
