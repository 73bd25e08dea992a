#include "core/format/json_text.h"

#include "core/model/limits.h"
#include "core/model/lists.h"

#include <nlohmann/json.hpp>
#include <unordered_set>

namespace understudy {
namespace {

constexpr bool continuesLetter(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; }

/// Hands out the text and remembers how far it has been read, which the library tells only for its own
/// errors.
struct Cursor {
    // NOLINTBEGIN(readability-identifier-naming): the standard library names these.
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;
    // NOLINTEND(readability-identifier-naming)

    const char** at;

    const char& operator*() const { return **at; }
    Cursor& operator++() {
        ++*at;
        return *this;
    }
    bool operator==(const Cursor& other) const { return *at == *other.at; }
};

/// Walks the text before any of it is built. nlohmann_json 3.11 overflows the stack on deep nesting,
/// lets a repeated field replace the first, and looks an ordered object's fields up one by one.
class Guard final : public Json::json_sax_t {
public:
    explicit Guard(std::string_view text) : text_(text), at_(text.data()) {}

    void walk() {
        const char* end = text_.data() + text_.size();
        Json::sax_parse(Cursor{&at_}, Cursor{&end}, this);
        if (at_ != end)
            fail("there is a NUL byte here");
    }

    bool null() override { return count(); }
    bool boolean(bool /*value*/) override { return count(); }
    bool number_integer(number_integer_t /*value*/) override { return count(); }
    bool number_unsigned(number_unsigned_t /*value*/) override { return count(); }
    bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return count(); }
    bool string(string_t& /*value*/) override { return count(); }
    bool binary(binary_t& /*value*/) override { return count(); }
    bool start_object(std::size_t /*size*/) override { return open(); }
    bool start_array(std::size_t /*size*/) override { return open(); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& name) override {
        constexpr std::size_t mostLookups = 2 * limits::symbols * limits::symbols;
        lookups_ += open_.back().size();
        if (lookups_ > mostLookups)
            fail("there are too many fields");
        if (!open_.back().insert(name).second)
            fail(quote(name) + " is given twice");
        return true;
    }

    bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                     const nlohmann::detail::exception& error) override {
        std::string_view cause = error.what();
        if (at_ == text_.data() + text_.size() && !open_.empty() && text_.back() != '}' &&
            text_.back() != ']')
            fail("the text is cut off before its end");
        if (cause.find("UTF-8") != std::string_view::npos)
            fail("this is not UTF-8 text; save it again as UTF-8");
        if (const auto dash = cause.find(" - "); dash != std::string_view::npos)
            cause = cause.substr(dash + 3, cause.find("; last read") - dash - 3);
        else
            cause = "the number is too large";
        fail("this is not valid JSON: " + std::string(cause));
    }

private:
    [[noreturn]] void fail(const std::string& cause) const {
        const std::string_view read = text_.substr(0, static_cast<std::size_t>(at_ - text_.data()));
        const std::string_view line = read.substr(read.rfind('\n') + 1);
        const auto column =
            std::count_if(line.begin(), line.end(), [](char byte) { return !continuesLetter(byte); });
        const std::string where = "column " + std::to_string(std::max<std::ptrdiff_t>(column, 1)) + ": ";
        throw BadInput("line " + std::to_string(std::count(read.begin(), read.end(), '\n') + 1) + ", " +
                       where + cause);
    }

    bool count() {
        if (++values_ > limits::jsonValues)
            fail("there is too much here; the limit is " + std::to_string(limits::jsonValues) + " values");
        return true;
    }

    bool open() {
        open_.emplace_back();
        if (open_.size() > limits::jsonDepth)
            fail("this is nested too deep; the limit is " + std::to_string(limits::jsonDepth) + " levels");
        return count();
    }

    bool close() {
        open_.pop_back();
        return true;
    }

    std::string_view text_;
    const char* at_;
    /// The fields so far of each open object or array.
    std::vector<std::unordered_set<std::string>> open_;
    std::size_t values_ = 0;
    std::size_t lookups_ = 0;
};

bool fitsOneLine(const Json& json) {
    if (json.is_array())
        return allOf(json, [](const Json& item) { return !item.is_object() && fitsOneLine(item); });
    return !json.is_object() || (!json.contains("rows") && allOf(json, fitsOneLine));
}

void append(std::string& text, const Json& json, std::size_t depth, bool spread) {
    if (!json.is_structured() || json.empty()) {
        text += oneLine(json);
        return;
    }
    spread = spread || !fitsOneLine(json);
    const std::string indent = spread ? std::string("\n").append(2 * (depth + 1), ' ') : "";
    text += json.is_array() ? '[' : '{';
    for (auto item = json.begin(); item != json.end(); ++item) {
        if (item != json.begin())
            text += spread ? "," : ", ";
        text += indent;
        if (json.is_object())
            text += oneLine(item.key()) + ": ";
        append(text, *item, depth + 1, depth == 0 || (json.is_object() && item.key() == "rows"));
    }
    if (spread)
        text += indent.substr(0, indent.size() - 2);
    text += json.is_array() ? ']' : '}';
}

} // namespace

Json parseJson(std::string_view text) {
    if (text.size() > limits::fileBytes)
        throw BadInput("it is too large; the limit is " + std::to_string(limits::fileBytes >> 20U) + " MB");
    if (text.find_first_not_of(" \t\r\n") == std::string_view::npos)
        throw BadInput("line 1: it is empty");
    Guard(text).walk();
    return Json::parse(text);
}

std::string layOut(const Json& json) {
    std::string text;
    append(text, json, 0, true);
    return text + '\n';
}

std::string oneLine(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace); }

std::string quote(std::string_view text) {
    constexpr int mostLetters = 60;
    std::size_t length = 0;
    for (int letters = 0; letters < mostLetters && length < text.size(); ++letters)
        length += letterLength(text.substr(length));
    return oneLine(std::string(text.substr(0, length)) + (length < text.size() ? "..." : ""));
}

std::size_t letterLength(std::string_view text) {
    std::size_t length = 1;
    while (length < text.size() && continuesLetter(text[length]))
        ++length;
    return length;
}

} // namespace understudy
