#include "core/model/sentence.h"

namespace understudy {

struct Sentence::Recipe {
    /// Without one, the parts simply follow each other.
    std::optional<std::string> pattern;
    std::vector<Sentence> parts;
    bool isOurs = false;
};

Sentence::Sentence(const char* words) : Sentence(fill(words, {})) {}

Sentence::Sentence(std::string text, std::optional<KindId> picture) {
    if (!text.empty())
        phrases_.push_back({std::move(text), picture});
}

Sentence Sentence::fill(std::string_view pattern, const std::vector<Sentence>& parts) {
    return following({std::string(pattern), parts, !pattern.empty()});
}

Sentence Sentence::fillTranslated(std::string_view pattern, const std::vector<Sentence>& parts) {
    return following({std::string(pattern), parts});
}

Sentence Sentence::following(Recipe recipe) {
    Sentence made;
    std::string_view rest = recipe.pattern ? std::string_view(*recipe.pattern) : std::string_view();
    constexpr std::size_t slotLength = std::string_view("{0}").size();
    for (auto brace = rest.find('{'); brace != std::string_view::npos && brace + slotLength <= rest.size();
         brace = rest.find('{')) {
        made.append({{std::string(rest.substr(0, brace))}});
        // A translation may name a part that there is not.
        if (const auto part = static_cast<std::size_t>(rest[brace + 1] - '0'); part < recipe.parts.size())
            made.append(recipe.parts[part].phrases_);
        rest.remove_prefix(brace + slotLength);
    }
    made.append({{std::string(rest)}});
    if (!recipe.pattern)
        for (const Sentence& part : recipe.parts)
            made.append(part.phrases_);
    made.recipe_ = std::make_shared<const Recipe>(std::move(recipe));
    return made;
}

Sentence Sentence::list(const std::vector<Sentence>& items, const char* lastJoin) {
    Recipe recipe;
    for (const Sentence& item : items) {
        if (!recipe.parts.empty())
            recipe.parts.emplace_back(&item == &items.back() ? lastJoin : ", ");
        recipe.parts.push_back(item);
    }
    return following(std::move(recipe));
}

Sentence& Sentence::operator+=(const Sentence& more) { return *this = following({{}, {*this, more}}); }

void Sentence::append(const std::vector<Phrase>& more) {
    for (const Phrase& phrase : more) {
        if (!phrase.picture && !phrases_.empty() && !phrases_.back().picture)
            phrases_.back().text += phrase.text;
        else if (!phrase.text.empty())
            phrases_.push_back(phrase);
    }
}

std::string Sentence::text() const {
    std::string joined;
    for (const Phrase& phrase : phrases_)
        joined += phrase.text;
    return joined;
}

Sentence Sentence::translated(const Phrasebook& phrasebook) const {
    if (!recipe_)
        return *this;
    Recipe recipe{recipe_->pattern, recipe_->parts};
    if (recipe_->isOurs && recipe.pattern)
        recipe.pattern = phrasebook(*recipe.pattern);
    for (Sentence& part : recipe.parts)
        part = part.translated(phrasebook);
    return following(std::move(recipe));
}

} // namespace understudy
