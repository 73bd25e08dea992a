// Reads a line of the script protocol.
#include "core/format/board_json.h"
#include "core/format/gesture_json.h"
#include "core/format/words_json.h"
#include "core/model/limits.h"
#include "core/model/lists.h"
#include "learning/teaching/protocol.h"

#include <nlohmann/json.hpp>

namespace understudy {
namespace {

using What = decltype(Request::what);

constexpr std::int64_t largestWhole = std::int64_t{1} << 53U;

/// Of several, the one that the open question is about; else the one that the answer has added.
ObjectId pick(const std::vector<Thing>& things, const Thing& otherwise, const Session& session) {
    std::vector<Thing> preferred;
    if (const Question* question = session.question()) {
        preferred = question->about.event.cast();
        for (const Trace& trace : question->sketch.traces())
            if (trace.added)
                preferred.insert(preferred.begin(), trace.after);
    }
    const Thing* found = findIf(preferred, [&](const Thing& wanted) {
        return anyOf(things, [&](const Thing& thing) { return thing.id == wanted.id; });
    });
    return found ? found->id : otherwise.id;
}

ObjectId findObject(const Field& field, const Session& session) {
    if (!field.isObject())
        return readObjectId(field);
    field.allowOnly({"kind", "at"});
    const std::optional<Field> kindField = field.find("kind");
    const std::optional<Field> at = field.find("at");
    if (!kindField && !at)
        field.fail(R"(an object is given by its id, its "kind" or where it is "at")");
    const KindId kind = kindField ? readKind(*kindField, session.game()) : KindId{};
    std::vector<Thing> things =
        at ? session.world().thingsIn({readNearestCell(*at), {}}) : session.world().thingsOf(kind);
    std::erase_if(things, [&](const Thing& thing) { return kindField && thing.kind != kind; });
    if (things.empty())
        field.fail("there is no such object on the board");
    const auto height = [&](const Thing& thing) {
        return std::tuple(!session.game().kind(thing.kind).backdrop,
                          session.rules().traits(thing.kind).mobile, thing.id);
    };
    return pick(things, at ? std::ranges::max(things, {}, height) : things.front(), session);
}

command::Start readStart(const Field& line) {
    const std::optional<Field> seed = line.find("seed");
    return {.seed = seed ? seed->bits() : 1, .ask = line.flag("ask", true)};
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

What readImagine(const Field& line, const Session& session) {
    const std::optional<Field> gone = line.find("gone");
    if (gone.has_value() == line.find("counter").has_value())
        line.fail(R"(imagine needs either "gone" or "counter")");
    if (!gone)
        return command::Imagine{readCounter(line["counter"], session.game())};
    return command::Imagine{readGroup(*gone, session.game())};
}

What readCount(const Field& line, const ReadObject& readObject) {
    const gesture::Count count = readCountAmount(line, readObject);
    const std::optional<Field> start = line.find("start");
    return command::Count{line["counter"].name(), count.mode, count.amount, count.object,
                          start ? std::optional(readCounterValue(*start)) : std::nullopt};
}

/// A rule is given by its id or, with none, is the newest.
RuleId readRuleId(const Field& line, const Session& session) {
    if (!line.find("rule") && !session.game().rules.empty())
        return session.game().rules.back().id;
    return static_cast<RuleId>(line["rule"].integer(1, limits::counterValue));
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
         {"ticks"},
         [](const Field& line, const Session&) -> What {
             return command::Play{line["ticks"].whole(0, largestWhole)};
         }},
        {"press", {"key"}, readKeyChange<true>},
        {"release", {"key"}, readKeyChange<false>},
        {"state", {}, readBare<query::State>},
        {"rules", {}, readBare<query::Rules>},
        {"untaught", {}, readBare<query::Untaught>},
        {"restart",
         {"seed", "ask"},
         [](const Field& line, const Session&) -> What { return readStart(line); }},
        {"level", {"number", "rows", "seed", "ask"}, readLevel},
        {"undo", {}, readBare<command::Undo>},
        {"redo", {}, readBare<command::Redo>},
        {"save",
         {"path"},
         [](const Field& line, const Session&) -> What { return query::Save{line["path"].text()}; }},
        {"done",
         {"repeat", "widen"},
         [](const Field& line, const Session&) -> What {
             return command::Done{line.flag("repeat"), line.flag("widen")};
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
        {"imagine", {"gone", "counter"}, readImagine},
        {"show-again", {"rule"}, readOnRule<command::ShowAgain>},
        {"forget", {"rule"}, readOnRule<command::Forget>},
        {"choose",
         {"rule", "alternative"},
         [](const Field& line, const Session& session) -> What {
             return command::Choose{
                 readRuleId(line, session),
                 static_cast<std::size_t>(line["alternative"].integer(0, limits::counterValue))};
         }},
    };
    return all;
}

What readWhat(const Field& line, const Session& session) {
    std::vector<std::string_view> names;
    for (const Spelling& spelling : spellings())
        names.push_back(spelling.name);
    std::ranges::copy(gestureNames(), std::back_inserter(names));
    const std::size_t index = line["do"].choice(names);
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
        return Request{readWhat(field, session), caption ? caption->text() : ""};
    } catch (const BadInput& bad) {
        // Which line it is, is for the caller to say.
        constexpr std::string_view firstLine = "line 1";
        const std::string_view cause = bad.what();
        return refusal(
            std::string(cause.starts_with(firstLine) ? cause.substr(firstLine.size() + 2) : cause));
    }
}

} // namespace understudy
