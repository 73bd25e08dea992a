#pragma once

#include "core/model/ids.h"

#include <functional>
#include <memory>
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

/// Gives a pattern of ours in the reader's language.
using Phrasebook = std::function<std::string(const std::string& pattern)>;

/// Words with pictures. It holds the maker's names, so it is never markup. It is in English, and remembers
/// which of its words are ours and how they were put together, so that a front end can translate it.
class Sentence {
public:
    Sentence() = default;
    /// Our own words.
    Sentence(const char* words);
    /// A name, a number, or anything else that is the same in every language.
    Sentence(std::string text, std::optional<KindId> picture = std::nullopt);

    /// Our own pattern, with each `{0}` to `{9}` replaced by that part.
    static Sentence fill(std::string_view pattern, const std::vector<Sentence>& parts);
    /// Likewise, for a pattern that is already in the reader's language.
    static Sentence fillTranslated(std::string_view pattern, const std::vector<Sentence>& parts);
    /// "a", "a and b", "a, b and c".
    static Sentence list(const std::vector<Sentence>& items, const char* lastJoin = " and ");

    Sentence& operator+=(const Sentence& more);

    const std::vector<Phrase>& phrases() const { return phrases_; }
    std::string text() const;
    Sentence translated(const Phrasebook& phrasebook) const;

    friend bool operator==(const Sentence& a, const Sentence& b) { return a.phrases_ == b.phrases_; }

private:
    struct Recipe;

    static Sentence following(Recipe recipe);
    void append(const std::vector<Phrase>& more);

    std::vector<Phrase> phrases_;
    /// Null if none of it is ours.
    std::shared_ptr<const Recipe> recipe_;
};

} // namespace understudy
