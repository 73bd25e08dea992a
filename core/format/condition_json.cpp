#include "core/format/condition_json.h"

#include "core/actions/value_words.h"
#include "core/format/action_json.h"
#include "core/format/words_json.h"
#include "core/model/limits.h"
#include "core/model/lists.h"

#include <nlohmann/json.hpp>

namespace understudy {
namespace {

/// A test is known by which of these fields it has. They are in the order of `Test::Of`.
constexpr std::array<std::string_view, 11> testNames{
    "side", "is", "facing", "beside", "solid", "neighbours", "grounded", "counter", "row", "column", "left"};
constexpr unsigned mostNeighbours = 8;

bool isAboutAThing(Test::Of of) { return of != Test::Of::SideHit && of != Test::Of::Left; }

/// Reads what the test's own field holds, and adds any that go with it to `fields`.
void readParticulars(Test& test, const Field& field, std::vector<std::string_view>& fields,
                     const Game& game) {
    const Field own = field[testNames.at(static_cast<std::size_t>(test.of))];
    switch (test.of) {
    case Test::Of::SideHit:
    case Test::Of::Facing:
        test.cell = readDirection(own);
        break;
    case Test::Of::Beside:
    case Test::Of::Solid:
        test.cell = own.cell(limits::boardSide);
        test.turns = field.flag(fields.emplace_back("turns"));
        if (test.of == Test::Of::Beside)
            test.group = readGroup(field[fields.emplace_back("what")], game);
        break;
    case Test::Of::Neighbours:
        for (const Field& count : field[fields.emplace_back("counts")].items(0, mostNeighbours + 1))
            test.value |= 1 << count.integer(0, mostNeighbours);
        test.sidesOnly = field.flag(fields.emplace_back("sidesOnly"));
        test.group = readGroup(own, game);
        break;
    case Test::Of::Kind:
    case Test::Of::Left:
        test.group = readGroup(own, game);
        if (test.group == Group::anything())
            own.fail("this must be a kind or a family");
        break;
    case Test::Of::Counter:
        test.counter = readCounter(own, game);
        break;
    case Test::Of::Grounded:
    case Test::Of::Row:
    case Test::Of::Column:
        if (!field.flag(testNames.at(static_cast<std::size_t>(test.of))))
            own.fail(R"(expected true; use "not" to turn a test round)");
        break;
    }
}

Json ownJson(const Test& test, const Game& game) {
    switch (test.of) {
    case Test::Of::SideHit:
    case Test::Of::Facing:
        return directionName(test.cell);
    case Test::Of::Beside:
    case Test::Of::Solid:
        return cellJson(test.cell);
    case Test::Of::Counter:
        return game.counter(test.counter).name;
    case Test::Of::Grounded:
    case Test::Of::Row:
    case Test::Of::Column:
        return true;
    default:
        return groupJson(test.group, game);
    }
}

} // namespace

Test readTest(const Field& field, const Trigger& trigger, const Game& game) {
    const std::string_view* name =
        findIf(testNames, [&](std::string_view each) { return field.find(each).has_value(); });
    if (!name)
        field.fail(R"(a test needs a field that says what it looks at, such as "counter" or "side")");
    Test test{static_cast<Test::Of>(name - testNames.data()), field.flag("not")};
    std::vector<std::string_view> fields{"not", *name};
    readParticulars(test, field, fields, game);
    if (isAboutAThing(test.of) && (test.of != Test::Of::Counter || field.find("who"))) {
        test.about = readRole(field[fields.emplace_back("who")], trigger, game);
        if (!contains(std::array{Role::Who::Mover, Role::Who::Other, Role::Who::All}, test.about.who))
            field["who"].fail("a test is about the mover, the other, or all of a kind");
    }
    if (test.comparesNumber()) {
        test.exactly = field.find("exactly").has_value();
        test.value = readCounterValue(field[fields.emplace_back(test.exactly ? "exactly" : "atLeast")]);
    }
    field.allowOnly(fields);
    return test;
}

Json testJson(const Test& test, const Game& game) {
    Json json{{testNames.at(static_cast<std::size_t>(test.of)), ownJson(test, game)}};
    if (test.of == Test::Of::Beside)
        json["what"] = groupJson(test.group, game);
    if (test.of == Test::Of::Neighbours) {
        json["counts"] = Json::array();
        for (unsigned count = 0; count <= mostNeighbours; ++count)
            if (((static_cast<unsigned>(test.value) >> count) & 1U) != 0)
                json["counts"].push_back(count);
    }
    if (test.sidesOnly)
        json["sidesOnly"] = true;
    if (test.turns)
        json["turns"] = true;
    if (test.about.who != Role::Who::Game)
        json["who"] = roleJson(test.about, game);
    if (test.comparesNumber())
        json[test.exactly ? "exactly" : "atLeast"] = test.value;
    if (test.negated)
        json["not"] = true;
    return json;
}

} // namespace understudy
