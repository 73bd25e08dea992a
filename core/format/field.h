#pragma once

#include "core/format/json_text.h"
#include "core/model/geometry.h"

#include <initializer_list>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace understudy {

/// A piece of parsed JSON that knows where it is. Asking it for what it is not throws `BadInput`, which
/// names that place, such as `kinds[2].size`. It refers to the JSON, which must outlive it.
class Field {
public:
    explicit Field(const Json& json, std::string place = {}) : json_(&json), place_(std::move(place)) {}

    [[noreturn]] void fail(const std::string& cause) const;

    bool isText() const;
    bool isObject() const;

    /// Refuses any other field, since one that is misspelt would otherwise be lost without a word.
    void allowOnly(std::span<const std::string_view> names) const;
    void allowOnly(std::initializer_list<std::string_view> names) const {
        allowOnly(std::span(names.begin(), names.size()));
    }
    Field operator[](std::string_view name) const;
    /// None if it is missing or null.
    std::optional<Field> find(std::string_view name) const;
    std::vector<std::pair<std::string, Field>> members(std::size_t most) const;

    std::vector<Field> items(std::size_t least, std::size_t most) const;
    /// The items of a list that may be left out.
    std::vector<Field> itemsOf(std::string_view name, std::size_t most) const;

    const std::string& text() const;
    /// Text that is fit to name something.
    const std::string& name() const;
    /// Text that is fit to be shown as a line or two.
    const std::string& prose() const;
    /// The same, and not blank.
    const std::string& message() const;
    double number(double least, double most) const;
    std::int64_t whole(std::int64_t least, std::int64_t most) const;
    int integer(int least, int most) const { return static_cast<int>(whole(least, most)); }
    /// Any whole number of 64 bits, signed or not.
    std::uint64_t bits() const;
    bool flag(std::string_view name, bool otherwise = false) const;
    /// `[x, y]`, each no further from 0 than `reach`.
    Cell cell(int reach) const;
    Spot spot(int reach) const;

    /// The index of this text among `spellings`.
    std::size_t choice(std::span<const std::string_view> spellings) const;
    template <typename Enum> Enum oneOf(std::span<const std::string_view> spellings) const {
        return static_cast<Enum>(choice(spellings));
    }

private:
    void expect(bool holds, const std::string& what) const;
    Field member(std::string_view name, const Json& json) const;

    const Json* json_;
    std::string place_;
};

/// Why the text cannot name a kind, a family, a counter or a game; empty if it can.
std::string faultInName(std::string_view name);
/// Likewise for a picture that is words, or what a title screen says.
std::string faultInText(std::string_view text);
/// The same, but a message must also say something.
std::string faultInMessage(std::string_view text);

} // namespace understudy
