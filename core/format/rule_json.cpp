#include "core/format/rule_json.h"

#include "core/actions/value_words.h"
#include "core/format/action_json.h"
#include "core/format/condition_json.h"
#include "core/format/words_json.h"
#include "core/model/limits.h"
#include "core/model/lists.h"

#include <nlohmann/json.hpp>

namespace understudy {
namespace {

constexpr std::size_t mostBranches = 1000;
constexpr std::size_t mostActions = 8 * limits::gestures;

Group readParty(const Field& field, const Game& game) {
    const Group group = readGroup(field, game);
    if (group == Group::anything())
        field.fail("this must be a kind or a family");
    return group;
}

Json triggerJson(const Trigger& trigger, const Game& game) {
    Json json{{"trigger", nameOf(trigger.cause)}};
    if (trigger.cause == Cause::Press)
        json["key"] = nameOf(trigger.key);
    if (trigger.subject != Group{})
        json["subject"] = groupJson(trigger.subject, game);
    if (trigger.other != Group{})
        json["other"] = groupJson(trigger.other, game);
    if (trigger.cause == Cause::Counter)
        json["counter"] = game.counter(trigger.counter).name;
    if (trigger.cause == Cause::Edge && trigger.value == fallsOff)
        json["falls"] = true;
    else if (trigger.value != 0)
        json[trigger.cause == Cause::Timer ? "ticks" : "reaches"] = trigger.value;
    if (trigger.once)
        json["once"] = true;
    return json;
}

template <typename T, typename Read>
std::vector<Tuning<T>> readTunings(const std::vector<Field>& fields, Read read) {
    std::vector<Tuning<T>> tunings;
    for (const Field& field : fields) {
        field.allowOnly({"shown", "chosen"});
        tunings.push_back({read(field["shown"]), read(field["chosen"])});
    }
    return tunings;
}

Outcome readActions(const std::vector<Field>& fields, const Trigger& trigger, const Game& game) {
    Outcome actions;
    for (const Field& field : fields)
        actions.push_back(readAction(field, trigger, game));
    return actions;
}

Json actionsJson(const Outcome& actions, const Game& game) {
    Json json = Json::array();
    for (const Action& action : actions)
        json.push_back(actionJson(action, game));
    return json;
}

Case readCase(const Field& field, const Trigger& trigger, const Game& game) {
    field.allowOnly({"if", "outcomes"});
    Case branch;
    for (const Field& test : field.itemsOf("if", mostBranches))
        branch.condition.push_back(readTest(test, trigger, game));
    for (const Field& outcome : field["outcomes"].items(1, mostBranches))
        branch.outcomes.push_back(readActions(outcome.items(0, mostActions), trigger, game));
    return branch;
}

Json caseJson(const Case& branch, const Game& game) {
    Json json = Json::object();
    for (const Test& test : branch.condition)
        json["if"].push_back(testJson(test, game));
    for (const Outcome& outcome : branch.outcomes)
        json["outcomes"].push_back(actionsJson(outcome, game));
    return json;
}

} // namespace

Trigger readTrigger(const Field& field, const Game& game) {
    Trigger trigger{readCause(field["trigger"])};
    const Cause cause = trigger.cause;
    if (cause == Cause::Unasked)
        field["trigger"].fail("no rule can have this trigger");
    if (cause == Cause::Stroke) {
        field.allowOnly({"trigger"});
        return trigger;
    }
    std::vector<std::string_view> fields{"trigger", cause == Cause::Press ? "key" : "subject"};
    if (cause == Cause::Press)
        trigger.key = readKey(field["key"]);
    else if (!mayLackMover(cause) || field.find("subject"))
        trigger.subject = readParty(field["subject"], game);
    if (isContact(cause))
        trigger.other = readGroup(field[fields.emplace_back("other")], game);
    else if (cause == Cause::Covered || (cause == Cause::Pattern && trigger.subject == Group{}))
        trigger.other = readParty(field[fields.emplace_back("other")], game);
    if (cause == Cause::Counter) {
        trigger.counter = readCounter(field[fields.emplace_back("counter")], game);
        if (const std::optional<Field> value = field.find(fields.emplace_back("reaches")))
            trigger.value = readCounterValue(*value);
    }
    if (cause == Cause::Edge && field.flag(fields.emplace_back("falls")))
        trigger.value = fallsOff;
    if (cause == Cause::Timer) {
        trigger.value = field[fields.emplace_back("ticks")].integer(1, limits::timerTicks);
        trigger.once = field.flag(fields.emplace_back("once"));
    }
    field.allowOnly(fields);
    return trigger;
}

Remark readDubbed(const Field& field) {
    const std::optional<Field> sound = field.find("sound");
    if (sound.has_value() == field.find("message").has_value())
        field.fail(R"(a dub needs either "sound" or "message")");
    const Remark::Form form = sound ? Remark::Form::Sound : Remark::Form::Message;
    const Field text = field[sound ? "sound" : "message"];
    if (text.text().empty())
        return {form};
    return {form, sound ? text.name() : text.message()};
}

Rule readRule(const Field& field, const Game& game) {
    const std::optional<Field> cases = field.find("cases");
    field.allowOnly({"id", "when", cases ? "cases" : "then", "pinned", "pinnedTests", "tuned", "tunedTests",
                     "dubs", "examples"});
    Rule rule{static_cast<RuleId>(field["id"].integer(1, limits::counterValue)),
              readTrigger(field["when"], game)};
    if (game.rule(rule.id))
        field["id"].fail("another rule has this id");
    if (game.ruleFor(rule.trigger))
        field["when"].fail("another rule answers the same events");

    if (cases)
        for (const Field& branch : cases->items(1, mostBranches))
            rule.cases.push_back(readCase(branch, rule.trigger, game));
    else
        rule.cases.push_back({{}, {readActions(field["then"].items(0, mostActions), rule.trigger, game)}});
    rule.pinned = readActions(field.itemsOf("pinned", mostActions), rule.trigger, game);
    const auto test = [&](const Field& each) { return readTest(each, rule.trigger, game); };
    for (const Field& pinned : field.itemsOf("pinnedTests", mostActions))
        rule.pinnedTests.push_back(test(pinned));
    rule.tunedActions = readTunings<Action>(field.itemsOf("tuned", mostActions), [&](const Field& each) {
        return readAction(each, rule.trigger, game);
    });
    rule.tunedTests = readTunings<Test>(field.itemsOf("tunedTests", mostActions), test);
    for (const Field& dub : field.itemsOf("dubs", 2 * limits::rules)) {
        dub.allowOnly({"example", "sound", "message"});
        rule.dubs.push_back(
            {static_cast<DemonstrationId>(dub["example"].integer(1, limits::counterValue)), readDubbed(dub)});
    }
    for (const Field& example : field.itemsOf("examples", limits::rules)) {
        const auto id = static_cast<DemonstrationId>(example.integer(1, limits::counterValue));
        if (!game.demonstration(id))
            example.fail("there is no demonstration with this id");
        if (contains(rule.examples, id))
            example.fail("this example is listed twice");
        rule.examples.push_back(id);
    }
    return rule;
}

Json ruleJson(const Rule& rule, const Game& game) {
    Json json{{"id", numberOf(rule.id)}, {"when", triggerJson(rule.trigger, game)}};
    const Case& first = rule.cases.front();
    if (rule.cases.size() == 1 && first.condition.empty() && first.outcomes.size() == 1)
        json["then"] = actionsJson(first.outcomes.front(), game);
    else
        for (const Case& branch : rule.cases)
            json["cases"].push_back(caseJson(branch, game));
    if (!rule.pinned.empty())
        json["pinned"] = actionsJson(rule.pinned, game);
    for (const Test& test : rule.pinnedTests)
        json["pinnedTests"].push_back(testJson(test, game));
    for (const Tuning<Action>& tuning : rule.tunedActions)
        json["tuned"].push_back(
            {{"shown", actionJson(tuning.shown, game)}, {"chosen", actionJson(tuning.chosen, game)}});
    for (const Tuning<Test>& tuning : rule.tunedTests)
        json["tunedTests"].push_back(
            {{"shown", testJson(tuning.shown, game)}, {"chosen", testJson(tuning.chosen, game)}});
    for (const Dub& dub : rule.dubs)
        json["dubs"].push_back(
            {{"example", numberOf(dub.example)},
             {dub.remark.form == Remark::Form::Sound ? "sound" : "message", dub.remark.text}});
    for (const DemonstrationId example : rule.examples)
        json["examples"].push_back(numberOf(example));
    return json;
}

} // namespace understudy
