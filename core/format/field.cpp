#include "core/format/field.h"

#include "core/model/limits.h"
#include "core/model/lists.h"

#include <cmath>
#include <nlohmann/json.hpp>

namespace understudy {
namespace {

std::size_t lettersIn(std::string_view text) {
    std::size_t letters = 0;
    for (; !text.empty(); ++letters)
        text.remove_prefix(letterLength(text));
    return letters;
}

std::string joined(std::span<const std::string_view> words) {
    std::string text;
    for (const std::string_view word : words)
        text += (text.empty() ? "" : ", ") + std::string(word);
    return text;
}

} // namespace

void Field::fail(const std::string& cause) const {
    throw BadInput(place_.empty() ? cause : place_ + ": " + cause);
}

void Field::expect(bool holds, const std::string& what) const {
    if (holds)
        return;
    std::string found = json_->is_array() ? "a list" : "an object";
    if (!json_->is_structured())
        found = json_->is_string() ? quote(json_->get_ref<const std::string&>()) : oneLine(*json_);
    fail("expected " + what + ", but found " + found);
}

bool Field::isText() const { return json_->is_string(); }
bool Field::isObject() const { return json_->is_object(); }

Field Field::member(std::string_view name, const Json& json) const {
    return Field(json, (place_.empty() ? "" : place_ + ".") + std::string(name));
}

void Field::allowOnly(std::span<const std::string_view> names) const {
    expect(isObject(), "an object in { }");
    for (auto item = json_->begin(); item != json_->end(); ++item)
        if (!contains(names, item.key()))
            fail("there is no field called " + quote(item.key()) + " here; the fields are " + joined(names));
}

std::optional<Field> Field::find(std::string_view name) const {
    expect(isObject(), "an object in { }");
    const auto found = json_->find(std::string(name));
    return found == json_->end() || found->is_null() ? std::nullopt : std::optional(member(name, *found));
}

Field Field::operator[](std::string_view name) const {
    const std::optional<Field> found = find(name);
    if (!found)
        fail(quote(name) + " is missing");
    return *found;
}

std::vector<std::pair<std::string, Field>> Field::members(std::size_t most) const {
    expect(isObject(), "an object in { }");
    if (json_->size() > most)
        fail("there are too many; the limit is " + std::to_string(most));
    std::vector<std::pair<std::string, Field>> all;
    for (auto item = json_->begin(); item != json_->end(); ++item)
        all.emplace_back(item.key(), Field(*item, place_ + "[" + quote(item.key()) + "]"));
    return all;
}

std::vector<Field> Field::items(std::size_t least, std::size_t most) const {
    expect(json_->is_array(), "a list in [ ]");
    const std::string count = std::to_string(json_->size());
    if (least == most && json_->size() != least)
        fail("expected a list of " + std::to_string(least) + ", but found " + count);
    if (json_->size() < least)
        fail("there must be at least " + std::to_string(least));
    if (json_->size() > most)
        fail("there are too many (" + count + "); the limit is " + std::to_string(most));
    std::vector<Field> all;
    all.reserve(json_->size());
    for (const Json& item : *json_)
        all.emplace_back(item, place_ + "[" + std::to_string(all.size()) + "]");
    return all;
}

std::vector<Field> Field::itemsOf(std::string_view name, std::size_t most) const {
    const std::optional<Field> list = find(name);
    return list ? list->items(0, most) : std::vector<Field>();
}

const std::string& Field::text() const {
    expect(isText(), "text in quotation marks");
    return json_->get_ref<const std::string&>();
}

const std::string& Field::name() const {
    if (const std::string fault = faultInName(text()); !fault.empty())
        fail(fault);
    return text();
}

const std::string& Field::prose() const {
    if (const std::string fault = faultInText(text()); !fault.empty())
        fail(fault);
    return text();
}

const std::string& Field::message() const {
    if (const std::string fault = faultInMessage(text()); !fault.empty())
        fail(fault);
    return text();
}

double Field::number(double least, double most) const {
    if (!json_->is_number() || json_->get<double>() < least || json_->get<double>() > most)
        expect(false, "a number from " + std::to_string(std::llround(least)) + " to " +
                          std::to_string(std::llround(most)));
    return json_->get<double>();
}

std::int64_t Field::whole(std::int64_t least, std::int64_t most) const {
    const double value = json_->is_number() ? json_->get<double>() : std::nan("");
    if (value != std::floor(value) || value < static_cast<double>(least) || value > static_cast<double>(most))
        expect(false, "a whole number from " + std::to_string(least) + " to " + std::to_string(most));
    return static_cast<std::int64_t>(value);
}

std::uint64_t Field::bits() const {
    // Some programs write every number with a point. Beyond this, such a number has lost digits.
    constexpr std::int64_t mostExact = std::int64_t{1} << 53U;
    if (json_->is_number_float())
        return static_cast<std::uint64_t>(whole(-mostExact, mostExact));
    expect(json_->is_number_integer(), "a whole number");
    return json_->get<std::uint64_t>();
}

bool Field::flag(std::string_view name, bool otherwise) const {
    const std::optional<Field> found = find(name);
    if (!found)
        return otherwise;
    found->expect(found->json_->is_boolean(), "true or false");
    return found->json_->get<bool>();
}

Cell Field::cell(int reach) const {
    const std::vector<Field> pair = items(2, 2);
    return {pair[0].integer(-reach, reach), pair[1].integer(-reach, reach)};
}

Spot Field::spot(int reach) const {
    const std::vector<Field> pair = items(2, 2);
    return {pair[0].number(-reach, reach), pair[1].number(-reach, reach)};
}

std::size_t Field::choice(std::span<const std::string_view> spellings) const {
    const auto found = std::find(spellings.begin(), spellings.end(), text());
    if (found == spellings.end())
        fail(quote(text()) + " is not one of " + joined(spellings));
    return static_cast<std::size_t>(found - spellings.begin());
}

std::string faultInText(std::string_view text) {
    if (lettersIn(text) > limits::textLetters)
        return "the text is too long; the limit is " + std::to_string(limits::textLetters) + " letters";
    return {};
}

std::string faultInMessage(std::string_view text) {
    return text.find_first_not_of(" \t\r\n") == std::string_view::npos ? "a message cannot be empty"
                                                                       : faultInText(text);
}

std::string faultInName(std::string_view name) {
    if (name.find_first_not_of(' ') == std::string_view::npos)
        return "a name cannot be empty";
    if (anyOf(name, [](char byte) { return static_cast<unsigned char>(byte) < ' '; }))
        return "a name cannot hold a line break or other control character";
    if (lettersIn(name) > limits::nameLetters)
        return "the name is too long; the limit is " + std::to_string(limits::nameLetters) + " letters";
    return {};
}

} // namespace understudy
