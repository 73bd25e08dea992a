#include "core/format/rule_json.h"

#include "core/actions/value_words.h"
#include "core/format/action_json.h"
#include "core/format/words_json.h"
#include "core/model/limits.h"

#include <nlohmann/json.hpp>

namespace understudy {
namespace {

constexpr std::size_t mostBranches = 100;
constexpr std::size_t mostActions = 8 * limits::gestures;

Trigger readTrigger(const Field& field, const Game& game) {
    Trigger trigger{readCause(field["trigger"])};
    std::vector<std::string_view> fields{"trigger", trigger.cause == Cause::Press ? "key" : "subject"};
    const bool mayLackSubject = trigger.cause == Cause::Start || trigger.cause == Cause::Counter;
    if (trigger.cause == Cause::Press)
        trigger.key = readKey(field["key"]);
    else if (!mayLackSubject || field.find("subject"))
        trigger.subject = readGroup(field["subject"], game);
    if (trigger.subject == Group::anything())
        field["subject"].fail("the subject must be a kind or a family");
    if (isContact(trigger.cause))
        trigger.other = readGroup(field[fields.emplace_back("other")], game);
    if (trigger.cause == Cause::Counter)
        trigger.counter = readCounter(field[fields.emplace_back("counter")], game);
    field.allowOnly(fields);
    return trigger;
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
    return json;
}

Test readTest(const Field& field, const Game& game) {
    Test test{.negated = field.flag("not")};
    if (const std::optional<Field> side = field.find("side")) {
        field.allowOnly({"not", "side"});
        test.side = readDirection(*side);
        return test;
    }
    field.allowOnly({"not", "side", "counter", "atLeast"});
    test.of = Test::Of::CounterAtLeast;
    test.counter = readCounter(field["counter"], game);
    test.value = readCounterValue(field["atLeast"]);
    return test;
}

Json testJson(const Test& test, const Game& game) {
    Json json = test.of == Test::Of::SideHit
                    ? Json{{"side", directionName(test.side)}}
                    : Json{{"counter", game.counter(test.counter).name}, {"atLeast", test.value}};
    if (test.negated)
        json["not"] = true;
    return json;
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
        branch.condition.push_back(readTest(test, game));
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

Rule readRule(const Field& field, const Game& game) {
    const std::optional<Field> cases = field.find("cases");
    field.allowOnly({"id", "when", cases ? "cases" : "then", "pinned", "examples"});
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
    for (const Field& example : field.itemsOf("examples", limits::rules)) {
        rule.examples.push_back(static_cast<DemonstrationId>(example.integer(1, limits::counterValue)));
        if (!game.demonstration(rule.examples.back()))
            example.fail("there is no demonstration with this id");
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
    for (const DemonstrationId example : rule.examples)
        json["examples"].push_back(numberOf(example));
    return json;
}

} // namespace understudy
