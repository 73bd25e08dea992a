#pragma once

#include "core/model/ids.h"

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace understudy {

/// A run of plain text. Where it names a kind or family, `picture` is the kind to draw beside it.
struct Phrase {
    std::string text;
    std::optional<KindId> picture;

    friend bool operator==(const Phrase&, const Phrase&) = default;
};

/// Words with pictures. It holds the maker's names, so it is never markup.
class Sentence {
public:
    Sentence() = default;
    Sentence(const char* text) : Sentence(std::string(text)) {}
    Sentence(std::string text, std::optional<KindId> picture = std::nullopt);

    /// The pattern with each `{0}` to `{9}` replaced by that part.
    static Sentence fill(std::string_view pattern, const std::vector<Sentence>& parts);
    /// "a", "a and b", "a, b and c".
    static Sentence list(const std::vector<Sentence>& items, std::string_view lastJoin = " and ");

    Sentence& operator+=(const Sentence& more);

    const std::vector<Phrase>& phrases() const { return phrases_; }
    std::string text() const;

    friend bool operator==(const Sentence&, const Sentence&) = default;

private:
    std::vector<Phrase> phrases_;
};

} // namespace understudy
